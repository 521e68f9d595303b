command-take-back = Desfazer a jogada
command-take-back-help = Desfaz a sua última escolha. Os dados não mudam, e fica registrado que a partida teve ajuda.
taken-back = Jogada desfeita.
nothing-to-take-back = Só dá para desfazer uma escolha, e só até a próxima pessoa jogar o dado ou alguém vencer.
command-take-seat = Assumir o lugar de um robô
command-take-seat-help = Uma pessoa continua no lugar de um robô. Para ela, a partida não conta nas estatísticas.
no-bot-to-replace = Nenhum robô está jogando.
plays-colour-now = { $name } agora joga de { $colour }.
who-gives-up = Quem desiste
everyone = Todos
hand-to-bot-help = Um robô assume este lugar, e os outros continuam. É derrota só para esta pessoa.
handed-to-bot = { $name } saiu, e um robô joga de { $colour }.
play-on =
    { $place ->
        [3] Continuar pelo terceiro lugar
       *[2] Continuar pelo segundo lugar
    }
playing-on =
    { $place ->
        [3] Agora vale o terceiro lugar.
       *[2] Agora vale o segundo lugar.
    }
teams-need-four = Equipes precisam de quatro jogadores, não { $count }: adicione jogadores ou desligue Equipes.
group-house-rules = Regras da casa
value-quick = rápido
option-preset-help = Define todas as regras de uma vez. Ao chegar a cada conjunto, você ouve o que ele tem de especial.
option-safe-stars = Estrelas seguras
option-safe-stars-help = Se desligado, as quatro estrelas são casas comuns.
option-tokens-to-win = Peões para vencer
option-tokens-to-win-help = Vence quem levar este número de peões à chegada. Todos continuam com quatro. Uma equipe precisa do dobro.
option-head-start = Um peão já fora
option-head-start-help = O peão 1 de cada cor começa na sua casa de saída.
option-three-tries = Três tentativas
option-three-tries-help = Sem peão em jogo, você tem até três lances para tirar um da base.
option-must-capture = Captura obrigatória
option-must-capture-help = Se alguma jogada captura, você precisa fazer uma que capture.
option-teams = Equipes
option-teams-help = Quatro jogadores formam duas equipes, com os parceiros em cantos opostos. Parceiros não se capturam nem se bloqueiam.
rules-short-goal = Leve { $count } dos seus quatro peões da base à chegada antes dos outros.
rules-team-goal = Vence a equipe que primeiro levar { $count } dos seus oito peões à chegada.
rules-safe-starts-only = Só nas quatro casas de saída não há captura. As estrelas são casas comuns.
rules-nothing-safe = Nenhuma casa da pista é segura.
cannot-but-capture = O peão { $token } não pode andar: você precisa capturar.
odds-are-rough = Nesta mesa, isso é só uma estimativa aproximada.
you-and-partner = você e seu parceiro
your-partner = Você joga em equipe com { $who_name }.
of-your-partner = { $tokens }, da sua equipe
teams-are = { $first } jogam contra { $second }.
your-team-won = Sua equipe venceu!
team-won = { $team } venceram.
team-leads =
    Na frente por { $steps ->
        [one] um passo
       *[other] { $steps } passos
    }: { $team }.
team-count = { $team } { $count }
team-standing = Segundo lugar: { $team }, a { part-steps } do fim.
took-place =
    { $who_name } fica em { $place ->
        [3] terceiro
       *[2] segundo
    } lugar.
games-won = Partidas vencidas: { $counts }.
close-menu-first = Feche antes este menu, com Esc.
host-decides-to-play-on = O anfitrião decide se a partida continua.
