### Spanish, model-translated. The files in locales/en explain the variables.

doctor-nvda-live-regions = Si tu línea braille no muestra nada del juego, abre las opciones de NVDA y, en Avanzado, activa el anuncio de regiones activas.
