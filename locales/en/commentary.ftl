### How the game reacts: counts, warnings, remarks, the story of a game, and the dice. game.ftl explains $who.

option-commentary = Commentary
option-commentary-help = When on, you hear rare remarks on turns of fortune, tense music near the end, and the game's story.

## Near to winning

# After a finish. $count: the finished tokens of the player, or of the team. $goal: how many win.
finish-count = That's { $count } of { $goal }.
    .brief = { $count } of { $goal }.
part-needs =
    { $who ->
        [you] You need a { $rolls }
       *[other] { $who_name } needs a { $rolls }
    }
# $rolls: what the next roll must be, such as "2" or "2 or 5".
needs-to-win = { part-needs } to win.
# When the others play on. $place: 2 or 3.
needs-for-place =
    { part-needs } for { $place ->
        [3] third
       *[2] second
    } place.

## Turns of fortune. Each follows its move at once. $wording, 1 to 3, picks one of three ways to say it.
## Keep out the word for a capture, or one capture would sound like two.

fortune-nearly-home =
    { $wording ->
        [1] Sent back, so close to home!
        [2] All that way for nothing.
       *[3] That one had almost made it.
    }
fortune-revenge =
    { $wording ->
        [1] Revenge!
        [2] That's payback.
       *[3] Tit for tat!
    }
fortune-escape =
    { $wording ->
        [1] That was a long chase!
        [2] That one got away.
       *[3] The chase is over.
    }
# $tries: the rolls that it took to leave the yard, 10 or more.
fortune-out-at-last =
    { $wording ->
        [1] Out at last!
        [2] That took { $tries } tries.
       *[3] The long wait is over.
    }
fortune-lead =
    { $wording ->
        [1] { part-has } taken the lead.
        [2] { part-has } pulled ahead.
       *[3] { part-has } the lead now.
    }
part-has =
    { $who ->
        [you] You have
       *[other] { $who_name } has
    }
# $team: "you and your partner", or two names.
fortune-team-lead =
    { $wording ->
        [1] Now in the lead: { $team }.
        [2] The lead has passed to { $team }.
       *[3] Out in front now: { $team }.
    }

## The rivals. $line: one of the lines below, which a rival says to the people who play against it.

rival-says = { $who_name } says: { $line }
# It brings out a third or a fourth token.
squirrel-floods = Everybody out!
squirrel-is-captured = Oh, nuts!
squirrel-wins = Me? Really? Me!
# Two of its tokens meet.
penguin-pairs = Together again.
penguin-is-captured = Hey, that was my friend!
penguin-wins = We did it together.
hare-finishes = Too fast for you?
hare-is-captured = I never look back.
hare-wins = What kept you?
# It has come within one roll of a token.
wolf-stalks = Right behind you.
wolf-captures = Delicious.
wolf-wins = A good hunt.
elephant-takes-revenge = I never forget.
elephant-is-captured = I will remember that.
elephant-wins = A day to remember.
# It reaches a safe square.
tortoise-hides = Snug in my shell.
tortoise-is-captured = I should have stayed in.
tortoise-wins = Slow and steady.
# It captures from a safe square.
tiger-ambushes = Surprise.
tiger-is-captured = You have claws too.
tiger-wins = Patience pays.
eagle-captures = Nothing escapes me.
eagle-is-captured = Bold of you.
eagle-wins = Just as I planned.

## The story, after the winner and the places. $steps and $count are 2 or more.

story-comeback = { $who_name } came back from { $steps } steps behind.
story-team-comeback = The winners came back from { $steps } steps behind.
story-led = { $who_name } led for most of the game.
story-team-led = The winners led for most of the game.
story-late-lead = The lead changed hands in the last ten rolls.
story-lead-changed = The lead changed hands { $count } times.
# $rolls: everyone's.
story-length = The game took { part-rolls-made }.
story-turning-point =
    The game turned when { $who ->
        [you] you
       *[other] { $who_name }
    } lost a token { $steps } steps from the finish.
story-most-captures = { $who_name } hunted best, sending { $count } tokens back.
story-misses = { $who_name } missed the winning roll { $count } times.

## The dice

command-dice = The dice
command-dice-help = How often each player threw each number, and whether that is ordinary.
dice-ordinary = Nothing unusual: fair dice often fall like this.
dice-too-few = It is too early to judge the dice.
# $face: 1 to 6.
dice-often = { part-has } thrown a { $face } unusually often.
dice-seldom = { part-has } thrown a { $face } unusually seldom.
# $games: 20.
dice-unusual = Fair dice do such things too, but in fewer than one game in { $games }.
# $counts: a list of face-count.
dice-of-player = { $who_name }, in { part-rolls-made }: { $counts }.
