### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

doctor-nvda-live-regions = Se a sua linha braille não mostrar nada do jogo, abra as configurações do NVDA e, em Avançado, ative o anúncio de regiões dinâmicas.
