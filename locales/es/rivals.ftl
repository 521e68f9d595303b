### Spanish, model-translated. The files in locales/en explain the variables.

rival-squirrel = Ardilla
rival-penguin = Pingüino
rival-hare = Liebre
rival-wolf = Lobo
rival-elephant = Elefante
rival-tortoise = Tortuga
rival-tiger = Tigre
rival-eagle = Águila
player-as-victim = { player-as-object }
rival-seated-twice = { $rival } ya está en esta mesa.
