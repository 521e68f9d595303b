### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

pack-empty = O arquivo { $file } do pacote de sons está vazio, por isso não é usado.
pack-cut-short = O arquivo { $file } do pacote de sons está incompleto, por isso não é usado.
pack-damaged = O arquivo { $file } do pacote de sons está danificado ou não é um som, por isso não é usado.
pack-unreadable = O arquivo { $file } do pacote de sons não pode ser lido, por isso não é usado.
pack-too-large = O arquivo { $file } do pacote de sons tem mais de { $megabytes } megabytes, por isso não é usado.
pack-too-long = O arquivo { $file } do pacote de sons dura mais de { $seconds } segundos, por isso não é usado.
pack-unknown = O arquivo { $file } do pacote de sons não corresponde a nenhum som do jogo. Confira o nome e a pasta.

pack-more-unknown =
    { $count ->
        [one] Mais um arquivo do pacote de sons não corresponde a nenhum som do jogo.
       *[other] Mais { $count } arquivos do pacote de sons não correspondem a nenhum som do jogo.
    }
pack-folder-unreadable = Não é possível abrir a pasta { $folder } do pacote de sons.
sound-missing = O som { $file } do jogo está faltando ou danificado. Reinstale o jogo para recuperá-lo.
pack-other-format = O arquivo { $file } do pacote de sons tem um formato que não toca. Salve como { $formats }.
pack-odd-rate = O arquivo { $file } do pacote de sons não é usado, porque a taxa de amostragem não está entre { $least } e { $most } hertz.
