### Arabic, model-translated. The comments in locales/en explain the variables.

rival-squirrel = السِّنجاب
rival-penguin = البِطريق
rival-hare = الأَرنَب
rival-wolf = الذِّئب
rival-elephant = الفيل
rival-tortoise = الغَيلَم
rival-tiger = النَّمِر
rival-eagle = النَّسر
player-as-victim = { player-as-object }
rival-seated-twice = { $rival } على هذه الطاولة بالفعل.
