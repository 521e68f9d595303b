### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.


reason-wins = ele venceria a partida
reason-captures = ele capturaria { $victims }
reason-captures-more = ele capturaria { $victims }, que é a melhor captura
reason-finishes = ele alcançaria a chegada
reason-column = ele ficaria a salvo na reta final
reason-enters = ele sairia da base
reason-escapes = ele sairia do perigo
reason-less-danger = ele correria menos perigo que agora
reason-avoids-risk = o peão { $other } cairia em perigo se andasse
reason-smaller-risk = mover o peão { $other } seria mais arriscado
reason-shields = assim o peão { $token } ficaria mais seguro
reason-later-risk = assim seria mais difícil pegar o peão { $token } depois
reason-chase = você teria mais chance de capturar no próximo lance
reason-later-chase = você teria mais chance de capturar em breve
reason-wasted-rolls = seria mais difícil desperdiçar o próximo lance
reason-safe = ele alcançaria uma casa segura
reason-ambush = o peão { $other } ficaria na casa segura enquanto os adversários passam
reason-stays-safe = o peão { $other } ficaria na casa segura
reason-already-home = o peão { $other } já está a salvo na reta final
reason-pair = ele formaria dupla
reason-keeps-pair = o peão { $other } continuaria em dupla
reason-runs = ele tem mais a perder e está sendo perseguido
reason-stays-behind = o peão { $other } teria mais adversários atrás se andasse
reason-expert = é a preferência do robô especialista
reason-close = a diferença é pequena, e o peão { $other } é quase tão bom
reason-despite = { $reason }, mas depois { $exposed } poderia ser capturado
exposed-token = o peão { $token }

on-squares = { $who_name } { $squares }.
one-square = na casa { $number }
nobody-else-on-track = Não há mais ninguém na pista.
review-position = A posição: { $layout }

level-master = mestre
level-strong = avançado
level-skilled = intermediário
level-casual = amador
level-beginner = iniciante
level-sure = nível { $level }
level-unsure = nível { $level } por enquanto
level-not-yet = ainda há poucas escolhas para definir o nível
level-line = { $name }: { $level }.
level-early = { $name }: { $level }, mas ainda é cedo.
level-rising = { $name }: { $level }, e melhorando.
level-steady = { $name }: { $level }, e estável.
level-falling = { $name }: { $level }, mas caindo.
level-master-meaning = Você escolhe quase tão bem quanto o robô especialista.
level-strong-meaning = Você escolhe melhor que o robô cauteloso.
level-skilled-meaning = Você escolhe mais como o robô cauteloso do que como o simples.
level-casual-meaning = Você escolhe mais ou menos como o robô simples.
level-beginner-meaning = Suas escolhas ainda não são muito melhores que um chute.
level-needs-more = É preciso jogar mais partidas para ter certeza.
level-needs-games = Jogue uma partida inteira para ter um.

rating =
    Índice { $rating }, com base em { $games ->
        [1] uma partida
        [2] duas partidas
       *[other] { $games } partidas
    }.
rating-meaning = O índice mede os erros: quanto menor, melhor. O robô especialista tem zero, o cauteloso cerca de { $careful } e o simples cerca de { $simple }.
rating-help = Só contam suas escolhas, não o dado nem quem venceu. O nível vem das suas últimas { $games } partidas sem ajuda.
rating-helped = { $name }: esta partida foi jogada com ajuda e não conta para o nível.
your-game-had-help = Esta partida foi jogada com ajuda e não conta para o nível.
rating-waiting = { $name }: calculando o nível.
rating-none = { $name }: ainda sem nível.

rivalry =
    { $name } contra { $opponents ->
        [one] { $opponents } adversário
       *[other] { $opponents } adversários
    }, { $strongest }: partidas jogadas { $played }, vencidas { $won }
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
rivalry-help = Suas partidas, pelo adversário mais forte da mesa. Partidas contra pessoas são contadas à parte.

practice = Treino
practice-help = Escolha de novo nas posições que mais custaram a você, ou em posições novas, e ouça o porquê.
practise-these = Treinar estas escolhas
who-practises = Quem treina
practice-due =
    Enter treina { $count ->
        [0] posições novas
        [1] uma posição pendente
        [2] duas posições pendentes
        [21] vinte e uma posições pendentes
        [22] vinte e duas posições pendentes
       *[other] { $count } posições pendentes
    }
practice-finding = Procurando uma posição.
practice-new = Uma posição nova.
practice-own = Uma posição que você já jogou.
practice-again = Tente de novo uma posição que você errou.
practice-other-rules = As regras dela diferem das suas opções.
practice-roll = Deu { $roll }.
practice-sixes = Deu seis, e já são { $count } seguidos.
practice-right = Certo, o peão { $token } é o melhor: { $reason }.
practice-close = Serve. O peão { $token } seria só um pouco melhor: { $reason }.
practice-wrong = Não é a melhor jogada. O peão { $token } seria melhor: { $reason }.
practice-comes-back = Esta posição vai voltar.
practice-next = Próxima posição
practice-why = Ouvir o porquê de novo
practice-end = Encerrar o treino
practice-score = Posições treinadas: { $tried }. Acertos: { $right }.
help-practice = Escolha o melhor peão: a seta para baixo passa por eles, e Enter escolhe. Esc lista as perguntas. { $leave_key } encerra o treino. Depois de uma dica, a posição volta mais tarde.
help-practice-answer = As setas navegam, Enter escolhe. A posição é a de antes da sua jogada, e o número de um peão diz se seria bom movê-lo. Esc encerra o treino.
