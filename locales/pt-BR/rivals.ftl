### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

rival-squirrel = Esquilo
rival-penguin = Pinguim
rival-hare = Lebre
rival-wolf = Lobo
rival-elephant = Elefante
rival-tortoise = Tartaruga
rival-tiger = Tigre
rival-eagle = Águia
player-as-victim = { player-as-object }
rival-seated-twice = { $rival } já está nesta mesa.
