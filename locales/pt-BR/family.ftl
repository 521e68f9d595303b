command-take-back = Desfazer a jogada
command-take-back-help = Desfaz a sua última escolha. Os dados não mudam, e a partida fica marcada como com ajuda.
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
teams-need-four = Duplas precisam de quatro jogadores, não { $count }: adicione jogadores ou desligue Duplas.
