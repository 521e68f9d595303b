### German, model-translated. locales/en explains the variables.

rival-squirrel = Eichhörnchen
rival-penguin = Pinguin
rival-hare = Hase
rival-wolf = Wolf
rival-elephant = Elefant
rival-tortoise = Schildkröte
rival-tiger = Tiger
rival-eagle = Adler
player-as-victim = { player-as-object }
rival-seated-twice = { $rival } sitzt schon an diesem Tisch.
