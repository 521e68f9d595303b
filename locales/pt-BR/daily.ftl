todays-game = Partida do dia
daily-help = Hoje os dados são os mesmos para todos, e vence quem escolhe bem. Só a sua primeira tentativa conta.
daily-game-of = Partida de { $date }
daily-date =
    { $day ->
        [1] 1º
       *[other] { $day }
    } de { part-month }
daily-date-in-year = { $date } de { $year }
part-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
daily-first-try = { $game }: a tentativa que conta.
daily-welcome = Hoje os dados são os mesmos para todos, e vence quem escolhe bem. Dois peões na chegada vencem.
daily-practice = { $game }: para treinar.
daily-hint-shows = Com uma dica, o seu resultado vai dizer "com ajuda".
daily-streak = { $count } dias seguidos de vitória.
daily-streak-begins = Vença também a do dia seguinte para ter uma sequência.
daily-practise = Jogar para treinar
daily-earlier = Dias anteriores
daily-unfinished = em andamento
daily-player = Jogador
daily-player-help = Cada pessoa tem a sua primeira tentativa e a sua sequência. Enter troca quem joga.
daily-record = Dias com vitória: { $won } de { $played }
daily-record-help = A sequência são os dias seguidos com vitória na primeira tentativa. Estas partidas não entram nas estatísticas.
daily-won = vitória em { part-rolls-made }
daily-lost = derrota, a { part-steps } do fim
daily-given-up = desistência
daily-helped = com ajuda
daily-for-friends = Ludo Audio, partida de { $date }: { $result }.
daily-copy = Copiar meu resultado
daily-copy-help = Uma linha para os seus amigos. Ela não revela nada.
daily-copied = Copiado.
daily-no-clipboard = Não foi possível copiar.
daily-line = Um jeito de vencer
daily-line-help = Repete uma vitória com estes dados, a partir de onde a sua partida tomou outro rumo.
daily-left-line = No lance { $number }, você escolheu o peão { $token }. Aqui anda o peão { $better }.
daily-stopped-on-line = Você estava a caminho da vitória quando parou.
usage-daily = ludo-audio daily: vai direto para a mesa da partida do dia.
flag-date = --date 2026-12-01: a partida de um dia anterior, para daily.
daily-bad-date = --date não pode ser "{ $value }": informe ano, mês e dia, como { $example }.
daily-not-yet = A partida de { $date } ainda não chegou: hoje é { $today }.
daily-finish-first = Esta é a tentativa que conta, então termine-a primeiro.
daily-file-would-spoil = O arquivo mostra os dados de um dia que você ainda não terminou. Jogue antes a Partida do dia.
