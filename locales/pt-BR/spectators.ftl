who-else-watches = Daqui em diante, aperte { $players_key } para ouvir quem está assistindo.
many-come-and-go = Muita gente está entrando e saindo. Daqui em diante, aperte { $players_key } para ouvir quem está aqui.
many-knock = Muita gente está pedindo para entrar. Daqui em diante, veja em Pessoas.
spectators-chat-held = Quem assiste está escrevendo muito, por isso nem tudo é falado. { $earlier_key } lê as últimas mensagens.
only-players-nudge = Só quem joga pode cutucar.
no-room-to-watch = Não cabe mais ninguém para assistir a esta mesa. Tente mais tarde.
