### Hindi, model-translated. The comments in locales/en explain the variables.

rival-squirrel = गिलहरी
rival-penguin = पेंगुइन
rival-hare = खरगोश
rival-wolf = भेड़िया
rival-elephant = हाथी
rival-tortoise = कछुआ
rival-tiger = बाघ
rival-eagle = गरुड़
player-as-victim = { player-as-object }
rival-seated-twice = { $rival } पहले से इस मेज़ पर है।
