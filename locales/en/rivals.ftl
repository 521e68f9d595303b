### The rivals, their ladder and its matches.
###
### A rival goes by its name wherever a plain bot goes by its colour. $who is then its id, such as "wolf", and
### $who_name is one of the eight names below. They are used as proper names, with no article.

rival-squirrel = Squirrel
rival-penguin = Penguin
rival-hare = Hare
rival-wolf = Wolf
rival-elephant = Elephant
rival-tortoise = Tortoise
rival-tiger = Tiger
rival-eagle = Eagle
# A player after "capturing". It differs from player-as-object only in a language with cases.
player-as-victim = { player-as-object }
# $rival: a rival's name, here and below.
rival-seated-twice = { $rival } is already at this table.
