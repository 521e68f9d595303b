### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

press-to-roll = Aperte { $roll_key } para jogar o dado.
press-for-first-roll = Aperte { $roll_key } ou Enter para jogar o dado.
the-track = A pista é um círculo de 52 casas numeradas.
the-starts = Cada cor começa em uma casa diferente.
press-to-choose = Aperte o número do peão: { $tokens }. Enter move o peão { $token }, e as setas dão mais detalhes.
press-meanwhile = Esc lista o que você pode fazer enquanto isso.
press-in-menu = Use as setas e Enter.
press-when-typing = Digite e aperte Enter, ou volte com Esc.
press-to-correct = Apague com Backspace, ou volte com Esc.
press-in-explorer = Use as setas, ou feche com Esc.

help-main-menu = As setas navegam, e Enter escolhe. Para jogar agora, escolha Nova partida e aperte Enter de novo.
help-roll = Aperte { $roll_key }. Se vários peões puderem andar, o jogo pergunta qual.
help-waiting = Um sino toca quando é a sua vez.
help-game-over = O menu tem Jogar outra partida, e Análise, que repassa a partida.
help-hosting = Passe o convite aos seus amigos; { $invitation_key } o repete. Quando todos chegarem, escolha Iniciar.
help-goes-on = A seta para baixo lista as teclas, e Esc fecha a ajuda.
help-actions = Esc: Um menu com tudo o que você pode fazer na mesa.

tip-danger = A propósito: aperte { $danger_key } para ouvir quem pode capturar você.
tip-captures = A propósito: você tem chance de capturar. Aperte { $captures_key } para ouvir que número precisa tirar.
tip-hint = A propósito: na dúvida, aperte { $hint_key } para pedir uma dica.
tip-auto-roll = A propósito: aperte { $auto_roll_key }, e o dado é jogado para você até um peão sair.
tip-bot-turns = A propósito: para uma partida mais rápida, aperte { $bot_turns_key }. Assim você ouve só as jogadas importantes dos robôs.
hint-is-unrated = Com uma dica, esta partida não vai contar para o seu nível.
hint-anyway = Aperte { $hint_key } de novo se quiser a dica.
tutorial-declined = Tudo bem, sem tutorial. Ele continua em Instruções.

full-menu = Menu completo
all-options = Todas as opções
all-commands = Todas as ações
seats-and-colours = Lugares e cores
option-menus = Menus
option-menus-help = Os menus curtos têm as linhas mais usadas, e uma que abre o resto. Os completos têm todas as linhas de uma vez.
value-short = curtos
value-whole = completos
choose-a-token = Escolher um peão

play-with-people = Jogar com outras pessoas
at-this-keyboard = Juntos neste teclado
about-hosting = e convidar amigos que estão em outro lugar
about-joining = com o convite de um amigo
name-question = Como os outros devem chamar você? Digite seu nome e aperte Enter.
pass-invitation-on = Passe estes dígitos aos seus amigos. Eles escolhem Jogar com outras pessoas, e depois Participar de uma partida.
names-below = A seta para baixo lista os nomes já usados.

people = Pessoas
people-help = Enter pergunta quantas pessoas jogam neste teclado, e os nomes delas.
people-question = Quantas pessoas jogam neste teclado?
people-count =
    { $count ->
        [1] Uma pessoa
        [2] Duas pessoas
       *[other] { $count } pessoas
    }
person-name = Nome da pessoa { $number }
bots = Robôs
bots-help = Quantos jogadores o computador controla. Uma mesa tem de 2 a 4 jogadores ao todo.
bots-level = Nível dos robôs
levels-help = Do mais fraco ao mais forte, os robôs são aleatório, simples, cauteloso e especialista.
about-standard = em que só o seis dá outro lance de dado
about-classic = com outro lance por captura ou chegada
about-family = como o clássico, mas uma dupla não pode ser capturada
about-quick = uma partida curta: um peão já começa fora, e dois na chegada vencem

game-speed = Velocidade do jogo
game-speed-help = Define três coisas de uma vez: quanto é falado, se o dado é jogado para você e quanto você ouve dos robôs.
speed-slow = lenta
speed-normal = normal
speed-fast = rápida
speed-fastest = máxima
speed-own-mix = personalizada
about-slow = com todos os detalhes
about-normal = com cada lance de dado e cada jogada
about-fast = com dado automático na base, e só as jogadas importantes dos robôs
about-fastest = com dado sempre automático, e o mínimo de palavras
