who-else-watches = Désormais, appuie sur { $players_key } pour savoir qui observe.
many-come-and-go = Beaucoup de monde entre et sort. Désormais, appuie sur { $players_key } pour savoir qui est là.
many-knock = Beaucoup de monde demande à entrer. Désormais, regarde dans Personnes.
spectators-chat-held = Le public écrit beaucoup, alors tout n'est pas lu. { $earlier_key } lit les derniers messages.
only-players-nudge = Il faut jouer pour pouvoir faire signe.
no-room-to-watch = Il n'y a plus de place dans le public. Réessaie plus tard.
