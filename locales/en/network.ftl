## Commands at a table over a network

command-chat = Chat
command-chat-help = With friends: type a message, or pick a ready phrase.
command-invitation = Say the invitation
command-invitation-help = With friends: say the invitation again, and copy it.
command-admit = Let in
command-admit-help = As the host: let in the person who is asking to join.
command-nudge = Nudge
command-nudge-help = Ring the bell of the person whose turn it is.
command-people = People
command-people-help = Mute someone's chat. The host can also remove them, or let a bot play while they are away.
command-take-over = Host this game myself
command-take-over-help = If the host is gone for good, go on with the same game under a new invitation.
