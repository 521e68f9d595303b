### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

part-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }

hint =
    Peão { $token }: { $reason }. { $points ->
        [0] Por muito pouco.
       *[other] Melhor por { part-points }.
    }
hint-only-move = Peão { $token }: é a única jogada.
hint-needs-choice = As dicas vêm quando você tem um peão para escolher.
warning = Isso custa { part-points }. O peão { $token } é melhor: { $reason }. Escolha de novo.

odds = Chance de vencer: { $shares }.
odds-share = { $who_name } { $percent } por cento

review = Análise
reviewing = Analisando.
whose-review = Analisar quem
nothing-to-review = Nada aconteceu ainda nesta partida.
review-mistake = Lance { $number }, deu { $roll }: o peão { $token } custou { part-points }. O peão { $better } era melhor: { $reason }.
review-no-mistakes = Nenhuma escolha custou um ponto inteiro.
review-turning-point = Momento decisivo, lance { $number }: { $event } Sua chance foi de { $before } para { $after } por cento.
review-luck =
    { $effect ->
        [gain] A sorte rendeu { part-points } a você.
       *[loss] O azar custou { part-points } a você.
    }
review-own-play = Suas escolhas custaram { part-points }.
review-others-play =
    { $effect ->
        [gain] As escolhas dos outros renderam { part-points } a você.
       *[loss] As escolhas dos outros custaram { part-points } a você.
    }
review-help = Enter vai para esse momento da partida.
review-points-help = Um ponto é um por cento de chance de vencer, segundo o robô especialista.
step-through = Percorrer a partida
start-of-game = Começo da partida.
help-step-through = Seta para baixo avança um lance, para cima volta. Page Down e Page Up pulam 20. Home e End vão às pontas. Enter lista as perguntas. Esc volta.
