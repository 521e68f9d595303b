### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

usage-title = Ludo Áudio: o ludo que se joga de ouvido.
usage-menu = ludo-audio: abre o menu principal.
usage-play = ludo-audio play: vai direto para uma mesa.
usage-resume = ludo-audio resume: vai direto para a última partida em andamento.
usage-simulate = ludo-audio simulate --players expert,simple: os robôs jogam sozinhos, sem fala nem som.
usage-export = ludo-audio export ARQUIVO: grava a última partida em um arquivo, para passar a alguém.
usage-import = ludo-audio import ARQUIVO: acrescenta a partida de um arquivo ao menu Abrir partida.
usage-doctor = ludo-audio doctor: diz o que funciona e como consertar o resto.
flag-players = --players Ana,Beto,bot:simple: de 2 a 4 jogadores, para play, host e simulate. Um robô é { $levels }.
flag-rules = --rules CONJUNTO: { $presets }, para play, host e simulate.
flag-set = --set OPÇÃO=VALOR: muda uma opção nesta execução de play, host, join ou simulate, como em --set max_sixes=2. Pode ser repetido.
flag-seed = --seed N: os mesmos dados toda vez, para play, host e simulate.
flag-dice = --dice 6,3,2: os primeiros lances, para play e host.
flag-games = --games N: quantas partidas simular; o padrão é 1000.
flag-jobs = --jobs N: quantos processos simulam ao mesmo tempo; o padrão é 1.
flag-json = --json: mostra o resultado de simulate em JSON.
flag-record = --record ARQUIVO: grava cada partida simulada como uma linha de JSON.
flag-game = --game NOME: exporta a partida salva com esse nome.
flag-report = --report: com doctor, também grava um arquivo sem nomes, que você pode enviar aos desenvolvedores.
flag-plain = --plain: mostra cada mensagem como uma linha, sem a voz própria do jogo.
flag-language = --language CÓDIGO: o idioma desta execução, como es ou pt-BR.
flag-help = --help: mostra esta ajuda.
flag-version = --version: mostra a versão.

unknown-command = Não existe o comando "{ $command }": use { $allowed }.
unknown-flag = Não existe o parâmetro { $flag } aqui: use { $allowed }.
flag-needs-value = { $flag } precisa de um valor em seguida, como mostra --help.
flag-takes-no-value = { $flag } não aceita valor.
extra-argument = "{ $value }" não era esperado: este comando aceita { $allowed }.
file-needed = É preciso um arquivo, como em: ludo-audio { $command } partida.json
unknown-option = Não existe a opção "{ $option }": use { $allowed }.
set-needs-value = --set precisa de um valor depois de um sinal de igual, como em --set { $option }=VALOR.
unknown-bot = Não existe o robô "{ $level }": use { $allowed }.
players-needed = É preciso usar --players, com 2 a 4 robôs separados por vírgulas, cada um { $allowed }.
bad-number-of-players = --players precisa de 2 a 4 jogadores separados por vírgulas, não { $count }.
bad-dice = --dice não aceita "{ $value }": use números de 1 a 6 separados por vírgulas.
too-many-dice = --dice aceita no máximo { $limit } lances.

simulation-result = { $bot }: venceu { $wins }, ou seja, { $rate }% (intervalo de 95%: de { $low }% a { $high }%).
simulation-total = Partidas: { $games }. Lances: { $rolls }. Segundos: { $seconds }. Semente: { $seed }.
simulation-progress = { $done } de { $games }
simulation-stopped = Um dos processos da simulação terminou antes da hora: tente com menos --jobs.

no-such-game = Não há partida salva como "{ $name }": a lista está em Abrir partida.
nothing-to-export = Ainda não há partida para exportar.
imported = Importada a partida de { $players }, { part-rolls-made }. Para continuar jogando, execute: ludo-audio resume
imported-finished = Importada a partida de { $players }, { part-rolls-made }. Ela está em Abrir partida, dentro de Partidas terminadas.
import-not-stored = A partida não foi importada.

doctor-speech = A fala funciona, por meio de { $output }.
doctor-no-speech = A fala não funciona.
cure-speech =
    { $system ->
        [windows] Inicie o NVDA ou o JAWS, ou adicione uma voz em Configurações, Hora e idioma, Fala. Com o Narrador, use --plain.
        [macos] Ative o VoiceOver e, no Utilitário VoiceOver, permita que ele seja controlado com AppleScript.
       *[linux] No Debian ou no Ubuntu, execute: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng python3-speechd
    }
doctor-output-not-installed = { $output } não está instalado.
doctor-output-not-running = { $output } não está em execução: inicie-o.
doctor-output-no-module = { $output } está sem o módulo de Python.
doctor-output-no-answer = { $output } não responde: encerre-o e inicie de novo.
doctor-output-no-audio = { $output } está sem dispositivo de áudio.
doctor-output-not-allowed = { $output } não dá permissão: no Utilitário VoiceOver, permita que ele seja controlado com AppleScript.
doctor-output-refuses = { $output } se recusa a falar: desative o modo de suspensão dele.
doctor-output-broken = { $output } não inicia: instale de novo.
doctor-same-fault = O mesmo vale para { $outputs }.
cure-install = Instale o jogo de novo.
doctor-voiceover-library = O envio ao VoiceOver pelo accessible-output2 falhou: { $error }
doctor-voiceover-event = O envio ao VoiceOver por um evento Apple direto falhou: { $error }
doctor-speech-off = A fala está desligada em Opções. Para ligar, remova a linha "speech" de settings.toml, na pasta de dados.
doctor-braille = O braille é enviado por meio de { $output }.
doctor-no-braille =
    { $system ->
        [windows] O braille precisa do NVDA ou do JAWS em execução. Com outro leitor de tela, use --plain.
       *[other] Para braille, use --plain: assim seu leitor de tela mostra cada linha.
    }
doctor-sound = O som funciona.
doctor-no-sound = O som não funciona, então o jogo segue sem ele.
cure-sound =
    { $system ->
        [windows] Escolha um dispositivo de saída em Configurações, Sistema, Som.
        [macos] Escolha um dispositivo de saída em Ajustes do Sistema, Som.
       *[linux] Conecte um dispositivo de áudio e confira se o PipeWire ou o PulseAudio está em execução.
    }
doctor-terminal = O terminal funciona, com { $columns } por { $rows }.
doctor-no-terminal = Este não é um terminal completo, então o jogo escreve linhas simples. Para ter menus com fala, execute-o direto em um terminal.
doctor-no-unicode = O terminal usa { $encoding }, em que faltam muitas letras.
cure-unicode =
    { $system ->
        [windows] Remova as variáveis de ambiente PYTHONIOENCODING e PYTHONLEGACYWINDOWSSTDIO.
        [macos] Defina LANG como en_US.UTF-8.
       *[linux] Defina LANG como C.UTF-8.
    }
doctor-folder = A pasta de dados é { $folder }
doctor-games = É possível salvar partidas.
cure-folder = Libere espaço, permita a gravação ali, ou indique outra pasta em LUDO_AUDIO_HOME.
doctor-broken-message = { $file }, linha { $line }: esta mensagem está mal digitada, ou tem nome ou variável desconhecidos, por isso não é usada.
doctor-missing-message = Falta ao idioma { $language } a mensagem { $message }, que em inglês está em { $file }, linha { $line }.
doctor-more-missing = Outras mensagens que faltam ao idioma { $language }: { $count }.
doctor-report = O relatório não contém nomes. Para enviá-lo aos desenvolvedores, anexe o arquivo { $file }
doctor-summary =
    { $count ->
        [0] Não há nada para consertar.
        [one] Há { $count } problema para consertar.
       *[other] Há { $count } problemas para consertar.
    }
