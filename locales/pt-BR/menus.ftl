### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

language-name = Português do Brasil
game-title = Ludo Áudio

list-comma = { $first }, { $last }
list-and = { $first } e { $last }
list-or = { $first } ou { $last }

menu-opening = { $title }. { $item }
menu-item = { $item }, { $place } de { $count }
menu-item-after-number = { $item }, linha { $place } de { $count }
place-in-list = Linha { $place } de { $count }
no-item-starts-so = Nada começa com { $letter }.
key-has-no-use = Essa tecla não faz nada aqui. Para ajuda, aperte { $help_key }.
answer-is-coming = Um momento.
command-not-here = { $command }: não é possível nesta mesa.
paste-ignored = Texto colado é ignorado aqui.
yes = Sim
no = Não
help-menu = As setas para cima e para baixo navegam, Enter escolhe, Esc volta.
help-setting = As setas para os lados mudam o valor. Para cima e para baixo navegam, Esc volta.
help-letters = Uma letra pula para o item que começa com ela.
help-page = As setas para cima e para baixo leem linha por linha. Esc fecha.
keys-in-menu = Setas navegam   Enter escolhe   Esc volta   { $help_key } ajuda   Ctrl+C sai
keys-at-table = { $roll_key } dado   1-4 peão   { $status_key } situação   { $danger_key } perigo   { $hint_key } dica   Esc ações   { $help_key } ajuda

name-entry = { $title }. Digite um nome, ou aperte Enter para usar { $offered }.
nothing-typed = Nada digitado.
deleted-character = { $character } apagado
typed-symbol = símbolo { $symbol }
name-too-long = Um nome pode ter no máximo { $limit } caracteres.
name-not-printable = Um nome não pode ter caracteres de controle: use letras, números e pontuação.
name-empty = Um nome não pode ficar vazio: use letras, números e pontuação.
name-taken = Duas pessoas não podem se chamar { $name }: dê um nome diferente a cada uma.

main-menu = Menu principal
continue = Continuar
new-game = Nova partida
load-game = Abrir partida
options = Opções
statistics = Estatísticas
how-to-play = Instruções
quit = Sair
main-menu-is-first = Este é o menu principal. Sair é o último item.
tutorial-offer = Primeira vez? Enter começa uma partida. { $key } abre um tutorial de três minutos, e Esc o dispensa.
goodbye = Até logo.
goodbye-game-kept = Partida salva. Até logo.
no-speech = Nenhum sistema de fala foi encontrado, então as mensagens aparecem como texto. Para ter fala, execute: ludo-audio doctor
unexpected-error = Algo deu errado, e ficou anotado no registro. Sua partida está salva. Aperte uma tecla para continuar.
unexpected-error-no-game = Algo deu errado, e ficou anotado no registro. Aperte uma tecla para continuar.

start = Iniciar
number-of-players = Jogadores
seat = Lugar { $number }
seat-help = Uma pessoa neste teclado, ou um robô. Do mais fraco ao mais forte, os robôs são: aleatório, simples, cauteloso e especialista.
person = Pessoa
seat-name = Nome do lugar { $number }
seat-colour = Cor do lugar { $number }
seat-colour-help = O Vermelho começa, se estiver jogando, e a vez segue no sentido horário.
seat-swapped = O lugar { $number } agora é { $colour }.
default-name = Jogador { $number }

part-rolls-made =
    { $rolls ->
        [0] { $rolls } lances
        [one] { $rolls } lance
       *[other] { $rolls } lances
    }
finished-games = Partidas terminadas
older-games = Partidas mais antigas
no-games = Nenhuma partida
game-progress = { part-rolls-made }, { $finished } na chegada
game-won = vitória de { $name } em { part-rolls-made }
game-won-by-you = você venceu em { part-rolls-made }
game-given-up = desistência após { part-rolls-made }
just-now = agora mesmo
minutes-ago =
    { $count ->
        [one] há { $count } minuto
       *[other] há { $count } minutos
    }
hours-ago =
    { $count ->
        [1] há uma hora
        [2] há duas horas
        [21] há vinte e uma horas
        [22] há vinte e duas horas
       *[other] há { $count } horas
    }
days-ago =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }
play = Jogar
rename = Renomear
renamed = Renomeada.
export = Exportar
exported = Exportada para { $file }
export-folder-unwritable = Não é possível criar a pasta { $folder }.
delete = Apagar
delete-question = Apagar para sempre a partida { $game }?
deleted = Apagada.

speech-lost = A fala parou, então as mensagens aparecem como texto até ela voltar.
speech-is-back = A fala voltou.
rolls-missed =
    { $count ->
        [one] { $count } lance anterior, em resumo:
       *[other] { $count } lances anteriores, em resumo:
    }
help-typing = Digite até { $limit } caracteres e aperte Enter. Esquerda e Direita andam por caractere, e com Control por palavra. A seta para cima lê tudo. Esc volta.
end-of-text = Fim
text-too-long = Isso passa de { $limit } caracteres.
text-not-printable = Caracteres de controle não são aceitos: digite letras, números e pontuação.
