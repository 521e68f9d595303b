### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

part-risk = um risco de { $percent } por cento de perder { part-steps }
part-pursuers =
    { $count ->
        [one] um peão rival
       *[other] { $count } peões rivais
    }
part-two-chances = { $percent } contra { $other_percent } por cento

reason-wins = vence
reason-captures = captura { $victims }, que perde { part-steps }
reason-finishes = alcança a chegada
reason-column = põe { part-steps } a salvo na reta final
reason-enters = sai da base
reason-escapes = escapa de { part-risk }
reason-avoids-risk = poupa o peão { $other } de { part-risk }
reason-smaller-risk = corre { $own }, e o peão { $other } correria { part-risk }
reason-shields = protege o peão { $token } de { part-risk }
reason-later-risk = reduz o risco do peão { $token } em dois lances: { part-two-chances }
reason-chase = dá mais chance de capturar no próximo lance: { part-two-chances }
reason-later-chase = dá mais chance de capturar em dois lances: { part-two-chances }
reason-wasted-rolls = desperdiça menos lances: { part-two-chances }
reason-refuge = dá mais chance de parar a salvo no próximo lance: { part-two-chances }
reason-safe =
    alcança uma casa segura{ $count ->
        [0] { "" }
       *[other] , com { part-pursuers } logo atrás
    }
reason-ambush = deixa o peão { $other } esperar a salvo a passagem de { part-pursuers }
reason-stays-safe = evita que o peão { $other } saia da casa segura
reason-already-home = não gasta passos com o peão { $other }, já a salvo na reta final
reason-pair = forma dupla
reason-keeps-pair = mantém o peão { $other } em dupla
reason-runs = corre com { part-steps } em jogo e { part-pursuers } atrás
reason-stays-behind = evita que o peão { $other } fique na frente de { part-pursuers }
reason-can-wait = o peão { $other } pode esperar, pois dois lances não o capturam, e este tem mais caminho pela frente
reason-expert = é a preferência do robô especialista
reason-despite = { $reason }, apesar de { $risks }
risk-own = { part-risk }
risk-other = { part-risk } com o peão { $token }

on-squares =
    { $who_name } { $count ->
        [one] na casa
       *[other] nas casas
    } { $squares }.
nobody-else-on-track = Não há mais ninguém na pista.
review-position = A posição: { $layout }

rating = { $name }: índice { $rating }, nível { $level }.
rating-meaning = O índice são os pontos perdidos em 100 escolhas: quanto menor, melhor.
rating-change =
    { $effect ->
        [gain] Melhorou
       *[loss] Piorou
    } em { $change }.
rating-same = Sem mudança.
rating-game = Só esta partida: { $rating }.
rating-games =
    Com base em { $games ->
        [1] uma partida
        [2] duas partidas
       *[other] { $games } partidas
    }.
rating-helped = { $name }: esta partida teve ajuda e não conta para o índice.
rating-waiting = { $name }: calculando o índice.
rating-none = { $name }: ainda sem índice.
rating-help = Contam suas últimas { $games } partidas sem ajuda, e a sorte não. O robô simples tem cerca de { $simple }, o cauteloso { $careful } e o especialista zero.
levels = Níveis acima de iniciante: { $levels }.
level-bound = { $level } abaixo de { $rating }
level-master = mestre
level-strong = avançado
level-skilled = intermediário
level-casual = amador
level-beginner = iniciante

rivalry =
    { $name } contra { $opponents ->
        [one] { $opponents } rival
       *[other] { $opponents } rivais
    }, { $strongest }: venceu { $won } de { $played ->
        [1] uma partida
        [2] duas partidas
       *[other] { $played } partidas
    }
rivalry-bot =
    { $opponents ->
        [1] { $bot }
       *[other] o mais forte { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] uma pessoa
       *[other] com pessoas entre eles
    }
rivalry-unknown = de força não registrada
rivalry-help = Suas partidas, pelo rival mais forte da mesa. Partidas contra pessoas são contadas à parte.

practice = Treino
practice-help = Escolha de novo nas posições que mais custaram a você, ou em posições novas, e ouça o porquê.
practise-these = Treinar estas escolhas
who-practises = Quem treina
practice-due =
    Enter treina { $count ->
        [0] posições novas
        [1] uma posição pendente
        [2] duas posições pendentes
       *[other] { $count } posições pendentes
    }
practice-finding = Procurando uma posição.
practice-new = Uma posição nova.
practice-own = Uma posição que você já jogou.
practice-again = Nova tentativa em uma que você errou.
practice-other-rules = As regras dela diferem das suas opções.
practice-roll = Deu { $roll }.
practice-sixes = Deu seis, e já são { $count } seguidos.
practice-right = Certo. { $hint }
practice-close = Serve. O peão { $token } é só um pouco melhor: { $reason }.
practice-wrong = Isso custa { part-points }. O peão { $token } é melhor: { $reason }.
practice-comes-back = Esta posição vai voltar.
practice-next = Próxima posição
practice-why = Ouvir o porquê de novo
practice-end = Encerrar o treino
practice-score =
    Acertos: { $right } em { $tried ->
        [1] uma posição
        [2] duas posições
       *[other] { $tried } posições
    }.
help-practice = Todas as perguntas valem aqui, e Esc as lista. Uma posição com dica volta. { $leave_key } encerra o treino.
help-practice-answer = A posição é a de antes da sua jogada. O número de um peão diz quanto vale movê-lo. Esc encerra o treino.
