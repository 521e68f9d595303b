### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

badges = Medalhas
badges-of = Medalhas de { $name }
badges-earned =
    { $count ->
        [0] nenhuma
        [1] uma conquistada
        [2] duas conquistadas
       *[other] { $count } conquistadas
    }
badge-held = { $badge }, conquistada: { $feat }
badge-not-held = { $badge }, ainda não: { $feat }
badges-waiting = A busca de medalhas nas suas partidas antigas ainda continua.
new-badge = Nova medalha: { $badge }, por { $feat }.
new-badges = Novas medalhas: { $badges }.
old-badges =
    Suas partidas antigas renderam { $count ->
        [one] uma medalha
        [2] duas medalhas
       *[other] { $count } medalhas
    }.
where-badges-are = As medalhas ficam em Rivais e em Estatísticas.
badges-for = Para { $name }: { $news }

badge-first-win = Bom começo
feat-first-win = vencer pela primeira vez
badge-full-table = Mesa cheia
feat-full-table = vencer três adversários de uma vez
badge-doorstep = Na porta de casa
feat-doorstep = capturar um peão a até seis casas da reta final dele
badge-double = Golpe duplo
feat-double = capturar dois peões na mesma vez
badge-hunter = Boa caçada
feat-hunter = capturar cinco peões em uma partida
badge-photo-finish = Por um triz
feat-photo-finish = vencer com um adversário a até seis passos da vitória
badge-comeback = Virada
feat-comeback = vencer depois de estar 60 passos atrás
badge-untouched = Sem um arranhão
feat-untouched = vencer três adversários sem sofrer captura
badge-peaceful = Paz e amor
feat-peaceful = vencer uma partida de quatro peões sem capturar
badge-shutout = Lavada
feat-shutout = vencer uma partida de quatro peões antes de qualquer peão adversário chegar
badge-streak = No embalo
feat-streak = vencer cinco partidas seguidas
badge-giant = Mata-gigante
feat-giant = vencer sem ajuda o robô especialista ou a Águia
badge-summit = No topo
feat-summit = vencer um duelo contra a Águia
