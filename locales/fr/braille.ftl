### French, model-translated. The files in locales/en explain the variables.

doctor-nvda-live-regions = Si ta plage braille n'affiche rien du jeu, ouvre les paramètres de NVDA et, dans Avancé, active l'annonce des régions actives.
