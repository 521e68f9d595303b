### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

part-risk = um risco de { $percent } por cento de perder { part-steps }


hint = Tente o peão { $token }: { $reason }.
hint-is-close = A diferença é mínima.
hint-only-move = Peão { $token }: é a única jogada.
hint-needs-choice = As dicas vêm quando você tem um peão para escolher.
hint-in-the-game = Esta escolha ainda não foi feita. Continue a partida para pedir uma dica.
warning = Tem certeza? O peão { $token } seria melhor: { $reason }. Escolha esse, ou escolha de novo o peão { $chosen } para jogar assim mesmo.

figures-win = Se você mover o peão { $token }, sua chance de vencer é de { $percent } por cento.
figures-risk = O peão { $token } correria { part-risk }.
figures-captures = A captura tiraria { part-steps } do adversário.
figures-later-risk = O risco do peão { $token } em dois lances seria de { $percent } por cento.
figures-chase = Sua chance de capturar no próximo lance seria de { $percent } por cento.
figures-later-chase = Sua chance de capturar em dois lances seria de { $percent } por cento.
figures-wasted-rolls = O risco de não poder mover no próximo lance seria de { $percent } por cento.

odds = Chance de vencer: { $shares }.
odds-share = { $who_name } { $percent } por cento

review = Análise
reviewing = Analisando.
whose-review = Analisar quem
nothing-to-review = Nada aconteceu ainda nesta partida.
review-mistake = Lance { $number }: deu { $roll }, e você escolheu o peão { $token }. Melhor era o peão { $better }: { $reason }.
review-no-mistakes = Nenhuma escolha foi um erro de verdade.
review-turning-point = Momento decisivo, lance { $number }: { $event } Sua chance de vencer passou de { $before } para { $after } por cento.
review-luck =
    { $effect ->
        [gain] A sorte esteve do seu lado.
       *[loss] A sorte esteve contra você.
    }
review-luck-even = A sorte ficou equilibrada.
review-play-sound = Suas escolhas quase não atrapalharam.
review-play-decided = Seus erros pesaram mais que o dado.
review-dice-decided = Seus erros pesaram menos que o dado.
figures-luck =
    { $effect ->
        [gain] Na partida toda, o dado aumentou sua chance de vencer em { $percent } por cento.
       *[loss] Na partida toda, o dado reduziu sua chance de vencer em { $percent } por cento.
    }
figures-own-play = Suas escolhas reduziram essa chance em { $percent } por cento.
figures-others-play =
    { $effect ->
        [gain] As escolhas dos outros aumentaram essa chance em { $percent } por cento.
       *[loss] As escolhas dos outros reduziram essa chance em { $percent } por cento.
    }
review-help = Enter vai para esse momento da partida.
review-figures-help = Enter diz os números.
step-through = Percorrer a partida
start-of-game = Começo da partida.
step-through-how = A seta para baixo avança um lance.
help-step-through = Seta para baixo avança um lance, para cima volta. Page Down e Page Up pulam 20. Home e End vão ao começo e ao fim. Enter lista as perguntas. Esc volta.
