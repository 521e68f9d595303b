### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

actions = Ações
command-status = Ver a situação do tabuleiro
command-status-help = Onde está cada peão.
command-danger = Perigo
command-danger-help = Quem pode capturar você, e com que número. Repita para ouvir as ameaças depois de um seis, e o risco.
command-captures = Capturas
command-captures-help = Quem você pode capturar, e com que número.
command-my-tokens = Meus peões
command-my-tokens-help = Seus peões, a partir do mais adiantado.
command-one-token = Cada peão
command-one-token-help = Na escolha, move esse peão; fora dela, diz onde ele está e quem está perto.
command-scores = Placar
command-scores-help = Quem lidera, e os peões que chegaram.
command-turn = De quem é a vez
command-turn-help = De quem é a vez, e o que deve fazer.
command-players = Quem está jogando
command-players-help = Quem está na mesa.
command-explore = Explorar o tabuleiro
command-explore-help = Percorre seu caminho casa por casa.
command-last-round = Desde a minha última vez
command-last-round-help = O que aconteceu desde a sua última vez.
command-odds = Chances
command-odds-help = A chance de vencer de cada um.
command-hint = Dica
command-hint-help = A melhor jogada, e o motivo. Repita para ouvir os números.
command-picture = Desenho do tabuleiro
command-picture-help = Liga ou desliga o desenho do tabuleiro.
command-mute = Silenciar
command-mute-help = Desliga ou liga os sons e a música.
command-roll = Jogar o dado
command-roll-help = Joga o dado, ou apressa os robôs.
command-earlier = Mensagem anterior
command-earlier-help = A mensagem anterior.
command-later = Mensagem seguinte
command-later-help = A mensagem seguinte.
command-save = Salvar partida
command-save-help = Salva a partida com um nome.
command-rules = Regras em vigor
command-rules-help = As regras desta partida.
command-options = Opções
command-options-help = Fala, som e regras da próxima partida.
command-help = Ajuda
command-help-help = Ajuda sobre onde você está.
command-new-game = Nova partida
command-new-game-help = Começa outra partida.
command-leave = Deixar a mesa
command-leave-help = Deixa a mesa, salvando a partida ou desistindo dela.
command-quit = Sair
command-quit-help = Sai, com a partida salva.
command-next-player = Perguntar sobre o próximo jogador
command-next-player-help = As perguntas sobre peões, perigo e capturas, e o explorador, passam ao próximo jogador até o seu próximo lance.
command-auto-roll = { option-auto-roll }
command-auto-roll-help = Jogar o dado automaticamente: nunca, enquanto estiver na base ou sempre.
command-bot-turns = { option-bot-turns }
command-bot-turns-help = Ouvir todas as jogadas dos robôs ou só o importante.
more-commands = Mais ações
command-repeat = Repetir
command-repeat-help = Repete a última mensagem. Duas vezes em um nome, soletra.
command-silence = Parar a fala
command-silence-help = Interrompe o que está sendo dito.
command-quieter = Música mais baixa
command-quieter-help = Abaixa a música.
command-louder = Música mais alta
command-louder-help = Aumenta a música.

keys = Teclas
key-line = { $keys }: { $explanation }
key-space = Espaço
key-digits = 1 a 4
key-question-mark = Interrogação
key-left-bracket = Abre colchete
key-right-bracket = Fecha colchete
key-pageup = Page Up
key-pagedown = Page Down
key-minus = Menos
key-plus = Mais
key-equals = Igual
key-control = Control { $letter }
key-by-menu = Esc e depois { $command }
help-choice = Aperte { $tokens }. Na mesa, você também pode ouvir cada jogada com as setas e fazê-la com Enter.
help-explorer = Seta para a direita ou para baixo avança uma casa; para a esquerda ou para cima, volta. Tab ou Enter acha o próximo peão; Shift Tab, o anterior; { $key }, a próxima casa segura; 1 a 4, os seus peões. Home vai à base, End à chegada. Esc fecha.

rules-goal = Leve seus quatro peões da base à chegada, no centro, antes dos outros.
rules-route = O peão dá uma volta na pista de 52 casas e sobe pela sua reta final, onde ninguém pode capturá-lo.
rules-entry = Tirando { $rolls }, um peão sai da base para a sua casa de saída.
rules-entry-any = Com qualquer número, um peão sai da base para a sua casa de saída.
rules-capture = Caia sobre um peão adversário para capturá-lo: ele volta à base. Passar por cima não captura.
rules-safe-stars = Nas quatro estrelas não há captura: casa 9, casa 22, casa 35 e casa 48. As casas de saída não são seguras.
rules-safe-stars-and-starts = Nas quatro estrelas não há captura: casa 9, casa 22, casa 35 e casa 48. A casa de saída de cada cor também é segura.
rules-stacks =
    { $stacks ->
        [protected] Dois ou mais peões da mesma cor em uma casa não podem ser capturados.
        [block] Dois ou mais peões da mesma cor bloqueiam a casa: nenhuma outra cor passa nem cai ali.
       *[captured] Peões na mesma casa são capturados juntos.
    }
rules-six-always = Um seis dá outro lance, mesmo que nenhum peão possa andar.
rules-six-if-moved = Um seis dá outro lance se algum peão andou.
rules-capture-bonus = Uma captura dá outro lance.
rules-home-bonus = Levar um peão à chegada dá outro lance.
rules-sixes-limit =
    { $count ->
        [one] Mas um único seis encerra a sua vez
        [2] Mas tirar seis duas vezes seguidas encerra a sua vez
       *[other] Mas tirar seis { $count } vezes seguidas encerra a sua vez
    }{ $penalty ->
        [rollback] , e desfaz todas as jogadas e capturas dela.
       *[forfeit] ; as jogadas já feitas valem.
    }
rules-finish = Para chegar, o peão precisa do número exato.

tactics = Táticas
tactics-enter = Tire os peões da base cedo: mais peões dão mais escolhas.
tactics-distance = De uma a seis casas à frente de um adversário, há perigo. Logo atrás dele, quem caça é você.
tactics-wait = Espere em uma casa segura, deixe os adversários passarem e vá atrás deles.
tactics-leader = Quanto mais um peão andou, mais custa perdê-lo. Leve o mais adiantado para a reta final.
tactics-sixes = Um peão na reta final está seguro: use seus lances nos que não estão.
tactics-ask = Antes de escolher, { $danger_key } diz quem pode capturar você; { $captures_key }, quem você pode capturar; e { $hint_key }, o que o robô especialista faria.

learn-the-sounds = Aprender os sons
learn-the-sounds-how = Cada linha toca o seu som, e Enter repete.
sound-roll = O dado rola
sound-move = Um peão anda
sound-home = Um peão alcança a reta final ou a chegada
sound-capture = Uma captura
sound-captured = Seu peão é capturado
sound-safe = Uma casa segura
sound-penalty = Excesso de seis
sound-your-turn = Sua vez
sound-victory = Você venceu
sound-menu-move = Um passo no menu
sound-menu-edge = A borda do menu
sound-refusal = Uma tecla sem efeito
sound-danger = Seu peão fica em perigo
sound-chat = Uma mensagem do bate-papo
sound-choice = Você precisa escolher um peão

tutorial = Tutorial
tutorial-welcome = Boas-vindas. Você joga de Vermelho, contra Verde, perto do fim da partida. Vence quem primeiro der a volta no tabuleiro e levar quatro peões à chegada. { $help_key } repete a lição, e { $leave_key } sai.
lesson-roll = Seu peão 1 ainda está na base, e precisa de um 6. Aperte { $roll_key } para jogar o dado.
lesson-enter = Dois peões podem usar este 6. As setas para cima e para baixo dizem cada jogada, e Enter escolhe; o número do peão também. Tire o peão 1 da base: aperte 1.
lesson-six = Um 6 dá outro lance. Aperte { $roll_key }.
lesson-safe = As estrelas e as casas de saída são seguras: ali ninguém captura você. O peão 2 pode alcançar uma estrela. Aperte 2.
lesson-status = O Verde joga sozinho. Para ouvir onde está cada peão, aperte { $status_key }.
lesson-close = Esc fecha a lista.
lesson-chase = O Verde está 3 casas à frente do seu peão 2. A tecla { $captures_key } mostra essas oportunidades. Aperte { $roll_key }, e torça por um 3.
lesson-capture = Cair sobre um peão adversário o manda de volta à base. Aperte 2 para capturar o Verde.
lesson-danger = Você deixou a estrela, e o Verde tem outro peão. Para ouvir quem pode capturar você, aperte { $danger_key }.
lesson-run = O Verde só precisa de um 4, então corra. Aperte { $roll_key }.
lesson-escape = Cada jogada diz se o peão escapa ou entra em perigo. O peão 2 escapa: aperte 2.
lesson-exact = O peão 4 está na sua reta final, a 2 passos da chegada. Ele não pôde usar aquele 5: para chegar, é preciso o número exato. Aperte { $roll_key }.
lesson-finish = Exatamente 2. Aperte 4 para levar esse peão à chegada.
tutorial-end = É só isso. Na partida, Esc lista todas as ações, e { $roll_key } apressa os robôs.
tutorial-listen = Um momento: a lição continua sozinha.
help-tutorial = { $leave_key } sai do tutorial.
not-in-tutorial = Isso só funciona em uma partida de verdade. { $leave_key } sai do tutorial.
