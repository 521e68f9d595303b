command-chat = Bate-papo
command-chat-help = Com amigos: digite uma mensagem ou escolha uma frase pronta.
command-invitation = Falar o convite
command-invitation-help = Com amigos: repete o convite e o copia.
command-admit = Deixar entrar
command-admit-help = Como anfitrião: deixa entrar quem está pedindo.
command-nudge = Cutucar
command-nudge-help = Toca o sino de quem está na vez.
command-people = Pessoas
command-people-help = Silencia as mensagens de alguém. O anfitrião também pode remover a pessoa, ou deixar um robô jogar na ausência dela.
command-take-over = Assumir esta partida como anfitrião
command-take-over-help = Se o anfitrião não vai voltar, continua a mesma partida com um novo convite.

host-a-game = Hospedar uma partida
public-relay-question = Amigos em outras casas se conectam por um retransmissor público do projeto Magic Wormhole. Ele vê seu endereço de internet, mas não a partida. Quer usar?
public-relay = Retransmissor público
public-relay-help = O retransmissor do projeto Magic Wormhole conecta amigos em outras casas. Ele vê seu endereço de internet, mas não a partida.
holds-from-next-table = Isso vale a partir da próxima mesa.
no-relay-in-use = Nenhum retransmissor está em uso, então os amigos precisam estar na mesma rede ou saber seu endereço.
lobby = Sala de espera
invitation = Convite: { $digits }.
copied = Copiado.
ask-host-for-invitation = Agora só o anfitrião tem o convite.
open-seat = Livre para um convidado
guest-seat-help = Uma pessoa neste teclado, um convidado em outro computador, ou um robô.
open-seat-count =
    { $count ->
        [one] falta { $count } convidado
       *[other] faltam { $count } convidados
    }
seats-still-open =
    { $count ->
        [one] Ainda há um lugar livre: espere um convidado, ou coloque um robô.
       *[other] Ainda há { $count } lugares livres: espere os convidados, ou coloque robôs.
    }
seat-is-taken = Esse lugar é de { $name }. Para liberá-lo, remova a pessoa no menu Pessoas.
rules-and-options = Regras e opções
coaching = Dicas, chances e avisos
coaching-help = Se ativados, todos na mesa podem usar. Todos ficam sabendo.
open-to-network = Mostrar a mesa nesta rede
open-to-network-help = Quem está na mesma rede poderá escolher a mesa em uma lista. O Windows pode pedir permissão.
opened-to-network = A mesa está aberta para esta rede.
port = Porta
port-help = Quem alcança este computador pela rede pode entrar com --address, seu endereço, dois-pontos e este número.
port-taken = A porta { $port } está ocupada, então a mesa usa outra.
cannot-listen = A mesa não consegue receber conexões em { $address }, então só se chega por um retransmissor. Confira LUDO_AUDIO_LISTEN.
relay-is-down = O retransmissor { $relay } não responde, então amigos em outras casas não conseguem se conectar. Confira sua conexão com a internet. O jogo continua tentando.
relay-is-back = O retransmissor { $relay } voltou a responder.
invitation-closed = Após dez tentativas erradas, o convite não aceita mais ninguém. O menu Pessoas tem Novo convite.
new-invitation = Novo convite
new-invitation-help = O antigo deixa de valer. Quem está na mesa fica.
knocks = { $name } pede para entrar. { $admit_key } deixa entrar.
nobody-is-knocking = Ninguém está pedindo para entrar.
let-in = Pedido aceito.
turn-away = Recusar
turned-away = Pedido recusado.
found-no-room = { $name } tentou entrar, mas a mesa está cheia.
guest-dropped = A conexão com { $name } foi cortada. { $reason }
leave-lobby-question = Deixar esta mesa?

join-a-game = Participar de uma partida
type-invitation = Digitar um convite
type-invitation-help = O anfitrião tem doze dígitos para você. Também dá para digitar ou colar aqui mesmo.
invitation-entry = Digite os doze dígitos e aperte Enter.
invitation-other-characters = Um convite só tem dígitos: digite os doze, com ou sem espaços.
invitation-wrong-length = Um convite tem 12 dígitos, não { $count }: peça ao anfitrião para repetir.
invitation-failed-check = Um dígito está errado, ou dois estão trocados: peça ao anfitrião para repetir o convite.
table-nearby = Mesa de { $name }
tables-nearby = Mesas nesta rede: { $names }.
no-tables-nearby = Nenhuma mesa nesta rede.
cannot-look-nearby = Não é possível procurar mesas nesta rede. Mesmo assim, um convite pode funcionar.
look-again = Procurar de novo
looking = Procurando.
your-name = Seu nome
only-watch = Só assistir
calling-table = Chamando a mesa.
waiting-to-be-let-in = Esperando o anfitrião deixar você entrar.
table-of = Mesa de { $name }. Jogando: { $players }.
open-seats =
    { $count ->
        [one] Há { $count } lugar livre.
       *[other] Há { $count } lugares livres.
    }
watchers = Assistindo: { $names }.
table-rules = Regras: { $rules }.
coaching-is-on = Dicas, chances e avisos são permitidos.
coaching-is-off = Dicas, chances e avisos estão desativados nesta mesa.
dice-are-set = O anfitrião predefiniu os dados, então esta partida não conta.
host-will-start = Esperando { $name } iniciar a partida. { $chat_key } abre o bate-papo.
you-are-watching = Você está assistindo.

failure-wrong-invitation = Esse convite está errado ou não vale mais. Peça ao anfitrião para repetir.
failure-closed-invitation = Esse convite foi fechado após muitas tentativas erradas. Peça um novo ao anfitrião.
failure-nobody-there = Não há ninguém lá. Confira o convite, e se o anfitrião está com a mesa aberta.
lost-before-joining = A conexão caiu antes de você entrar. Tente de novo.
failure-too-many-connections = A mesa tem conexões demais. Tente de novo daqui a pouco.
failure-unknown-ticket = A mesa não reconhece mais você. Saia e entre com um novo convite.
failure-relay-down = O retransmissor não responde. Tente mais tarde, ou combine outro com o anfitrião.
failure-no-network = Este computador está sem rede. Confira a conexão com a internet.
failure-no-way-to-look = Nenhum retransmissor está em uso, e não é possível procurar nesta rede. Permita o retransmissor público, defina LUDO_AUDIO_RELAYS ou informe --address.
failure-host-must-update = O anfitrião tem uma versão mais antiga do Ludo Áudio, e precisa atualizar.
failure-guest-must-update = O anfitrião tem uma versão mais nova do Ludo Áudio. Atualize a sua para entrar.
refused-name-taken = Alguém nessa mesa já tem o seu nome. Escolha outro.
refused-table-full = A mesa está cheia. Peça outro lugar ao anfitrião, ou ative Só assistir.
refused-not-admitted = O anfitrião não deixou você entrar. Peça um convite.
refused-removed = O anfitrião removeu você da mesa.

has-joined = { $name } entrou.
is-watching = { $name } está assistindo.
has-left = { $name } saiu.
is-away = { $name } está ausente.
is-back = { $name } voltou.
bot-plays-for = Um robô joga por { $name }.
table-waits-for = A mesa espera por { $name }.
has-given-up = { $name } desistiu.
was-removed = O anfitrião removeu { $name } da mesa.
host-gave-up = { $name } desistiu. Para continuar, alguém escolhe Assumir esta partida como anfitrião, no menu Ações.
give-up-among-friends-help = Conta como derrota para você. Os outros podem continuar.
nobody-here = Não há mais ninguém aqui
asks-to-join = pede para entrar
person-host = hospeda a mesa
person-watching = assistindo
person-away = ausente
person-muted = mensagens silenciadas
let-bot-play = Deixar um robô jogar até a pessoa voltar
wait-for-them = Parar o robô e esperar a pessoa
remove = Remover da mesa
remove-question = Remover { $name } da mesa?
nudge = { $name } está esperando você.
nudged = Você cutuca { $name }.
nobody-to-nudge = A mesa não está esperando mais ninguém.
asked-to-play-again = Você pede outra partida. O anfitrião inicia a próxima partida.

waiting-for-host = Esperando o anfitrião.
connection-lost = A conexão caiu. A partida está salva, e se reconecta sozinha.
not-connected = Você está sem conexão. O jogo continua tentando.
connected-again = Conexão estabelecida.
host-left = O anfitrião saiu. A partida está salva, e continua quando ele voltar.
table-not-open = A mesa não está aberta. O jogo segue chamando, e continua quando o anfitrião voltar.
table-closed = O anfitrião fechou a mesa.
seat-taken-over = Você entrou nesta mesa por outra janela, então aqui ela se encerra.
host-broke-rules = O anfitrião enviou algo contra as regras, então você deixou a mesa.
dropped-by-table = Sua conexão foi cortada. { $reason }
reason-junk = Uma mensagem era contra as regras.
reason-too-large = Uma mensagem era grande demais.
reason-too-deep = Uma mensagem tinha níveis aninhados demais.
reason-too-fast = Chegaram mensagens demais em pouco tempo.
reason-not-reading = A conexão estava lenta demais para acompanhar.
host-is-here = O anfitrião ainda está aqui.
take-over-question = Assumir esta partida como anfitrião? Os outros vão precisar do seu novo convite.
others-must-join = Agora você é o anfitrião. Os outros entram com os mesmos nomes, usando este convite.

chat = { $name } diz: { $text }
chat-with-end = { $name } diz: { $text } (fim da mensagem)
chat-how = Bate-papo. Digite uma mensagem, ou use a seta para baixo para frases prontas. Enter envia.
chat-sent = Enviada.
chat-too-fast = São mensagens demais de uma vez. Tente de novo daqui a pouco.
mute-chat = Silenciar as mensagens da pessoa
unmute-chat = Voltar a ouvir as mensagens da pessoa
chat-muted = Mensagens de { $name } silenciadas.
chat-unmuted = Mensagens de { $name } ativadas.
phrase-hello = Olá!
phrase-good-luck = Boa sorte!
phrase-well-played = Boa jogada!
phrase-ouch = Ai!
phrase-one-moment = Um momento, por favor.
phrase-thanks = Valeu!
phrase-again = Vamos jogar de novo?
phrase-bye = Preciso ir. Tchau!

person-called = Participante { $name }

usage-host = ludo-audio host: abre uma mesa para amigos. Aceita as opções de play, e em --players, guest é um lugar livre.
usage-join = ludo-audio join CONVITE: entra na mesa de um amigo. Sem convite, lista as mesas desta rede.
flag-port = --port N: a porta em que host recebe conexões.
flag-name = --name NOME: seu nome, para join.
flag-watch = --watch: entra sem ocupar um lugar.
flag-address = --address COMPUTADOR:PORTA: onde entrar, se você tem acesso direto ao anfitrião.
flag-relays = --relays: deixa doctor testar os retransmissores.
bad-address = --address não pode ser "{ $value }": use COMPUTADOR:PORTA, como 192.168.1.20:4321.
bad-relays = { $option } não aceita "{ $value }": use tcp:COMPUTADOR:PORTA, vários separados por vírgulas, ou none.
bad-listen-address = { $option } não pode ser "{ $value }": use um endereço deste computador, como 127.0.0.1.
doctor-relays = Retransmissores em uso: { $relays }. Para testá-los, execute: ludo-audio doctor --relays
doctor-relay-unasked = Nenhum retransmissor está em uso ainda. O jogo pergunta antes de usar o público.
doctor-relay-works = O retransmissor { $relay } funciona.
doctor-relay-fails = O retransmissor { $relay } não responde.
cure-relay = Tente mais tarde, ou indique outro em LUDO_AUDIO_RELAYS.
