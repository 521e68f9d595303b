who-else-watches = A partir de ahora, pulsa { $players_key } para oír quién observa.
many-come-and-go = Mucha gente entra y sale. A partir de ahora, pulsa { $players_key } para oír quién está.
many-knock = Mucha gente pide entrar. A partir de ahora, las peticiones están en Personas.
spectators-chat-held = Quienes observan escriben mucho, así que no se lee todo. { $earlier_key } lee lo último.
only-players-nudge = Solo quien juega puede dar un toque.
no-room-to-watch = En la mesa no cabe nadie más para observar. Prueba más tarde.
