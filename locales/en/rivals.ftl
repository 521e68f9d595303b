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

## The line that introduces each

about-squirrel = Squirrel rushes every token out, and has no plan for any of them.
about-penguin = Penguin hates to be alone, and keeps a token's companion close.
about-hare = Hare races one token all the way, and never looks back.
about-wolf = Wolf hunts in a pack, and never passes up a capture.
about-elephant = Elephant is gentle until you capture, and then never forgives.
about-tortoise = Tortoise creeps from one safe square to the next, and hides while you are near.
about-tiger = Tiger waits on a safe square until you pass, and then strikes.
about-eagle = Eagle sees the whole board, and thinks ahead.

## The coach's tips: one for the first game that is lost in a match, and one for the second

against-squirrel-1 = Squirrel guards nothing. Stay just behind those tokens, and capture.
against-squirrel-2 = Squirrel spreads its rolls over every token. Only two have to finish, so move your front two.
against-penguin-1 = Penguin's tokens stay close together. One of yours behind them threatens both.
against-penguin-2 = Penguin takes any capture that comes. Do not stop just in front, unless the square is safe.
against-hare-1 = Hare never stops to hide. Wait on a safe square, and strike as the runner passes.
against-hare-2 = Hare captures only by accident, so you can afford a risk. Chase the runner.
against-wolf-1 = Wolf follows close behind. Stop on safe squares, or keep more than six steps ahead.
against-wolf-2 = Wolf chases whatever the risk. Keep a token behind the pack, and hunt the hunter.
against-elephant-1 = Elephant seeks no capture until you make one. Save your first for a token that has come far.
against-elephant-2 = Elephant hounds the token that last captured it. Take that one to safety.
against-tortoise-1 = Tortoise stays hidden while you are close behind. Leave a token there, and race with the others.
against-tortoise-2 = Between safe squares, Tortoise is in the open. That is when to strike.
against-tiger-1 = Do not stop just past a safe square where Tiger waits. Move another token instead.
against-tiger-2 = Tiger leaves cover for any capture. Offer a token with little to lose as bait, and then chase Tiger.
against-eagle-1 = Eagle punishes a careless move. Before you choose, press { $danger_key } to hear the danger.
against-eagle-2 = Eagle has no weak habit, but throws the same dice as you. Review your games, and find your costliest choices.

## The ladder. $name: a person's name.

rivals = Rivals
rivals-of = { $name }'s rivals
climber = Whose ladder
climber-help = Each person climbs a ladder of their own. Enter asks for the name.
ladder-help = Win a match against each rival to unlock the next.
# This and the next three follow a rival's name in the list. $score: such as "You 1, Wolf 0".
rung-next = next to beat
rung-beaten = beaten
rung-closed = locked
rung-under-way = match in progress: { $score }
rung-is-closed = That rival is still locked. Your next is { $rival }. Press Enter to play.
match-terms = Two finished tokens win a game, and two games win the match.
match-won = You win the match!
ladder-climbed = You win the match! You have beaten all eight rivals.
match-lost = { $rival } wins the match.
next-game = Next game
next-rival = Next rival
new-match = New match
not-in-a-match = That is not allowed in a match.
save-is-practice = That copy is for practice, and does not count in the match.
# $tip: one of the tips above.
coach-tip = Coach's tip: { $tip }
