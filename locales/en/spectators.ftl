### Spectators, and others who have no seat. Each of the first four is said once, when there are too many to tell.

who-else-watches = From now on, press { $players_key } to hear who is watching.
many-come-and-go = Many are coming and going. From now on, press { $players_key } to hear who is here.
many-knock = Many are asking to join. From now on, look for them under People.
spectators-chat-held = The spectators chat a lot, so not all of it is spoken. { $earlier_key } reads the latest.
only-players-nudge = Only those who play can nudge.
no-room-to-watch = The table has no room for another spectator. Try again later.
