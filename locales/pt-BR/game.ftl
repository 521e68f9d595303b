### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

you = Você
colour-red = Vermelho
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarelo
bot-random =
    { $count ->
        [1] Robô aleatório
       *[other] { $count } robôs aleatórios
    }
bot-simple =
    { $count ->
        [1] Robô simples
       *[other] { $count } robôs simples
    }
bot-careful =
    { $count ->
        [1] Robô cauteloso
       *[other] { $count } robôs cautelosos
    }
bot-expert =
    { $count ->
        [1] Robô especialista
       *[other] { $count } robôs especialistas
    }
player-with-colour = { $name } ({ $colour })
bots-by-colour = { $colours } ({ $bots })
player-as-object =
    { $who ->
        [you] você
       *[other] { $who_name }
    }
one-through-four = 1 até 4
part-tokens =
    { $count ->
        [one] peão { $tokens }
       *[other] peões { $tokens }
    }
part-Tokens =
    { $count ->
        [one] Peão { $tokens }
       *[other] Peões { $tokens }
    }
part-your =
    { $count ->
        [one] seu
       *[other] seus
    }
part-of-player =
    { $who ->
        [you] de você
        [person] de { $who_name }
        [hare] da { $who_name }
        [tortoise] da { $who_name }
        [eagle] da { $who_name }
       *[other] do { $who_name }
    }
part-owned-tokens =
    { $who ->
        [you] { part-your } { part-tokens }
       *[other] { part-tokens } { part-of-player }
    }
owned-tokens = { part-owned-tokens }
captured-tokens = { part-owned-tokens }
    .brief =
        { $who ->
            [you] { part-your } { $tokens }
           *[other] { $who_name }
        }

part-rolls = { $who_name } tira { $roll }
    .brief =
        { $who ->
            [you] { $roll }
           *[other] { $who_name } { $roll }
        }
part-landing =
    { $place ->
        [start] sai
        [column] na reta final { $number }
        [finished] chega
       *[track] na casa { $number }
    }
    .alone =
        { $place ->
            [start] sai
            [column] reta final { $number }
            [finished] peão { $token } chega
           *[track] casa { $number }
        }
    .brief =
        { $place ->
            [start] sai
            [column] reta { $number }
            [finished] chega
           *[track] casa { $number }
        }
part-bot-move =
    { $captures ->
        [0] { part-landing.alone }
       *[other] peão { $token } { part-landing }
    }
part-capture =
    { $captures ->
        [0] { "" }
       *[other] , captura { $victims }
    }
part-safe =
    { $safe ->
        [yes] , seguro
       *[no] { "" }
    }
part-to-go =
    { $steps ->
        [0] { "" }
        [one] , falta { $steps }
       *[other] , faltam { $steps }
    }
part-steps =
    { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passos
    }
part-owned-token =
    { $who ->
        [you] Seu peão { $token }
       *[other] Peão { $token } { part-of-player }
    }
part-turn =
    { $who ->
        [you] Sua vez
       *[other] Vez { part-of-player }
    }
rolled = { part-rolls }.
    .brief = { part-rolls.brief }.
no-move = { part-rolls }, não anda.
    .brief = { part-rolls.brief }, nada.
no-move-blocked = { part-rolls }, mas { $blocker } bloqueia a casa { $number }.
    .brief = { part-rolls.brief }, { $blocker } bloqueia.
moved = Peão { $token } { part-landing }{ part-capture }.
    .brief =
        { $place ->
            [start] Sai
            [column] Reta { $number }
            [finished] Chega
           *[track] Casa { $number }
        }{ part-capture }.
    .full = Peão { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
bot-moved = { $who_name } tira { $roll }, { part-bot-move }{ part-capture }.
    .brief = { $who_name } { $roll } { part-landing.brief }{ part-capture }.
    .full = { $who_name } tira { $roll }, peão { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
part-is =
    { $count ->
        [one] está
       *[other] estão
    }
part-The =
    { $count ->
        [one] O
       *[other] Os
    }
landed-in-danger = Ali ele está em perigo.
    .brief = Em perigo.
alert = { part-The } { part-tokens } { part-is } em perigo.
    .brief = { $tokens } em perigo.
    .full = { part-The } { part-tokens } { part-is } em perigo por causa de { $chasers }.
alert-for = { part-The } { $tokens } { part-is } em perigo.
    .full = { part-The } { $tokens } { part-is } em perigo por causa de { $chasers }.
roll-again = Jogue de novo.
    .brief = De novo.
roll-again-last-six = Jogue de novo, mas com um seis você perde a vez.
    .brief = De novo, mas sem seis.
auto-roll-paused = O dado automático espera você apertar { $roll_key }.
rolls-again = De novo.
    .full = Joga de novo.
bot-rolls-again = { $told }
    .full = { $told } { rolls-again.full }
turn = { part-turn }.
won =
    { $who ->
        [you] Você venceu!
       *[other] { $who_name } venceu.
    }
penalty =
    { $count ->
        [one] Um seis encerra a vez.
        [2] Segundo seis, perde a vez.
        [3] Terceiro seis, perde a vez.
        [4] Quarto seis, perde a vez.
        [5] Quinto seis, perde a vez.
       *[other] Seis { $count } vezes, perde a vez.
    }
put-back =
    { part-owned-token } volta { $place ->
        [yard] à base
        [column] à reta final { $number }
       *[track] à casa { $number }
    }.

summary-capture = { $who_name } captura { $victims }.
summary-move = { part-owned-token } { part-landing }.
summary-no-move = { $who_name } não anda.
summary-penalty = { $who_name } perde a vez por excesso de seis.
summary-nothing = Nada aconteceu ainda.
recap-nothing = Sem novidades.

choose = Qual peão? { $choices }; ou { $last }?
    .brief = Qual peão? { $choices }; ou { $last }?
choose-only = Qual peão? Só há uma jogada. { $choices }?
choice-list = { $first }; { $last }
choice-gist = peão { $token }, { $effects }
    .brief = { $token }, { $effects }
choice-first-gist = Peão { $token }, { $effects }
    .brief = { choice-gist.brief }
choice-order =
    { $order ->
        [first] o da frente
        [second] o que está em segundo
        [third] o que está em terceiro
       *[last] o de trás
    }
    .brief =
        { $order ->
            [first] na frente
            [second] em segundo
            [third] em terceiro
           *[last] atrás
        }
choice-moves-on = avançar
choice = Peão { $token }, { $effects }
choice-captures = capturar { $victims }
choice-finishes = ir à chegada
choice-enters = sair da base
choice-column = ir à reta final { $number }
    .brief = ir à reta { $number }
choice-reaches-column = entrar na reta final
    .brief = entrar na reta
choice-in-column = seguir na reta final
    .brief = seguir na reta
choice-safe = ficar seguro
    .brief = ficar seguro
choice-leaves-safety = deixar uma casa segura
choice-forms-pair = formar dupla
    .brief = dupla
choice-joins = juntar-se ao peão { $token }
choice-twin = igual ao peão { $token }
choice-parts = separar-se do peão { $token }
choice-gets-away = escapar
choice-escapes = escapar de { $chasers }
    .brief = escapar
choice-into-danger = ficar em perigo
    .brief = com perigo
choice-still-in-danger = continuar em perigo
    .brief = ainda com perigo
choice-risk = { $verdict }: { $threats }, risco de { $percent } por cento
choice-exposes = expor { part-tokens }
choice-route = da casa { $origin } para a casa { $target }
    .full = da casa { $origin } para a casa { $target }{ part-to-go }
choose-first = Deu { $roll }. Primeiro escolha um peão.
cannot-finished = O peão { $token } já chegou.
cannot-enter = O peão { $token } precisa de { $rolls } para sair.
cannot-pass = O peão { $token } está bloqueado por { $who_name } na casa { $number }.
cannot-overshoot =
    { $steps ->
        [1] O peão { $token } precisa tirar 1.
       *[other] O peão { $token } precisa tirar { $steps } ou menos.
    }

table = Mesa
you-play = Você joga de { $colour }, contra { $rivals }.
plays-colour = { $name } joga de { $colour }
colour-is-a-bot = { $colour } é um robô
resumed = Partida retomada.
nothing-to-resume = Não há partida em andamento.
game-over = Fim da partida
game-is-over = Fim da partida.
standing =
    { $rank ->
        [2] Segundo
        [3] Terceiro
       *[4] Quarto
    } lugar: { $who_name }, a { part-steps } do fim.
standing-played-on = { standing }
play-again = Jogar outra partida
new-game-question = Começar outra partida? Esta fica em Abrir partida.
new-game-question-unkept = Começar outra partida?
keep-game = Salvar a partida para depois
give-up = Desistir
give-up-help = A partida termina e conta como derrota.
stay = Ficar
game-kept = Partida salva.
game-kept-until-exit = Não é possível salvar a partida: ela só dura até você sair.
given-up = Você desistiu da partida.
save-name = Lance { $number }
saved = Salva como { $name }.
finished-game-is-kept = Esta partida terminou. Ela está em Abrir partida, dentro de Partidas terminadas.
left-table = Você deixou a mesa. { $reason }
not-your-seat = Esse lugar não é seu.
not-your-turn = Não é a sua vez.
request-too-late = A partida já avançou.
move-not-allowed = Essa jogada é contra as regras.
