### French, model-translated. The files in locales/en explain the variables.

rival-squirrel = Écureuil
rival-penguin = Pingouin
rival-hare = Lièvre
rival-wolf = Loup
rival-elephant = Éléphant
rival-tortoise = Tortue
rival-tiger = Tigre
rival-eagle = Aigle
player-as-victim = { player-as-object }
rival-seated-twice = { $rival } est déjà à cette table.
