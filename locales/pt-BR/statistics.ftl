### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

no-statistics = Nenhuma partida contada ainda
statistics-help = Cada partida conta uma vez, quando alguém vence ou desiste. Desistir é perder. Partidas com dados predefinidos não contam.
record =
    { $name } contra { $opponents ->
        [one] { $opponents } adversário
       *[other] { $opponents } adversários
    }: venceu { $won } de { $played }
record-streak = sequência { $streak }, melhor sequência { $best }
record-captures = capturas feitas { $made }, sofridas { $suffered }
record-time =
    melhor tempo { $minutes ->
        [0] { $minutes } minutos
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } e { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
record-rolls = lances na vitória mais curta { $rolls }
record-assisted = { $count } com dicas ou avisos
record-helped = { $count } com ajuda
die-faces = O dado, em { part-rolls-made }: { $counts }
face-count =
    o { $face } { $count ->
        [0] não saiu
        [one] saiu em { $count } lance
       *[other] saiu em { $count } lances
    }
person-games = { $name }: partidas jogadas { $played }, vencidas { $won }
person-help = Enter abre o nível, os resultados e o treino desta pessoa.
person-details = Detalhes
reset-statistics = Zerar estatísticas
reset-question = Zerar para sempre todas as estatísticas?
statistics-were-reset = Estatísticas zeradas.
