### Russian, model-translated. locales/en explains the variables.

doctor-nvda-live-regions = Если на брайлевском дисплее нет сообщений игры, откройте настройки NVDA и в разделе «Дополнительно» включите сообщения о живых областях.
