### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

board-status = Situação do tabuleiro
status-player = { $player }: { $finished }/4 na chegada
    .spoken = { $player }: { $finished } de 4 na chegada
status-token =
    Peão { $token } ({ $place ->
        [yard] base
        [column] reta final { $number }/6
        [finished] chegou
       *[track] casa { $number }
    })
    .spoken =
        Peão { $token } ({ $place ->
            [yard] base
            [column] reta final { $number } de 6
            [finished] chegou
           *[track] casa { $number }
        })
status-last-roll = Último lance: { $roll }

where =
    { part-Tokens } { $place ->
        [yard] na base
        [column] na reta final { $number }{ part-to-go }
        [finished] na chegada
       *[track] na casa { $number }{ part-to-go }
    }.
all-in-yard = Todos os peões na base.
token-safe = Seguro.
token-in-danger = Em perigo: { $threats }.
token-company = Também aqui: { $tokens }.
neighbour-behind = { $who_name }, { $steps } atrás.
neighbour-ahead = { $who_name }, { $steps } à frente.

danger = { part-Tokens } em perigo: { $threats }.
threat = { $who_name } com { $rolls }
threat-after-six = { $who_name } com 6 e depois { $rolls }
danger-none = Sem perigo.
danger-none-further = Sem perigo, nem depois de um 6.
danger-chance = Risco de captura: cerca de { $percent } por cento.
if-token-moves = Se o peão { $token } andar: { $answer }

can-capture = Peão { $token } pode capturar { $targets }.
target = { player-as-object } com { $rolls }
can-capture-none = Nada a capturar.
beyond-reach = Fora de alcance: { $targets }.
far-target = { $who_name }, { $steps } à frente do peão { $token }
answer-for = Para { $who_name }: { $answer }
since-turn-of = Desde a última vez { part-of-player }:
questions-about = Perguntas sobre { player-as-object }.

score-lead = { $who_name } lidera por { part-steps }.
score-all-level = Tudo empatado.
score-shared = Empate na liderança: { $players }.
score-behind = { $who_name } está { $steps } atrás.
score-none-finished = Nenhum peão chegou.
score-finished = Na chegada: { $counts }.
score-count = { $who_name } { $count }

turn-to-roll = { part-turn }: jogar o dado.
turn-to-choose = { part-turn }: escolher um peão. Deu { $roll }.
turn-of-bot = { part-turn }. { $roll_key } apressa os robôs.
turn-game-over = A partida terminou. { $result }
players = { $players }.

square =
    { $place ->
        [yard] Base
        [column] Reta final { $number }
        [finished] Chegada
       *[track] { $number }
    }
square-star = estrela
square-start = saída do { $colour }
square-safe = segura

messages = Mensagens
first-message = Primeira mensagem:
latest-message = Última mensagem:

picture-on = Desenho do tabuleiro ligado.
picture-off = Desenho do tabuleiro desligado.
letter-red = V
letter-blue = Z
letter-green = D
letter-yellow = A
picture-legend = * estrela, ► saída, ○ de onde, < para onde, [2] ou ! jogada possível, = chegou
