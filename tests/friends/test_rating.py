"""Each computer rates its own people, and only for the choices that they made."""

from ludo_audio.coach.rating import assess
from ludo_audio.rules import Moved
from tests.friends.test_playing import begin_short


def test_each_hears_their_own_rating_without_what_a_stand_in_chose(room):
    ann, bob = begin_short(room)

    def chosen_for_bob():
        return ann.screen.table.game.stand_in_plays

    room.quit(bob)
    room.hear(ann, "^Bob is away.$")
    ann.press("escape")
    ann.choose("People")
    ann.press("enter", "enter")
    room.play(ann, until=lambda: chosen_for_bob() and ann.table.your_turn)
    bob = room.resume("Bob")
    room.hear(ann, "Bob is back")
    room.play(ann, bob)
    for player, other in ((ann, "Bob"), (bob, "Ann")):
        room.hear(player, rf"^{player.name}: (level|too few choices)")
        assert player.games.progress.scores(other) == []
    game, steps = bob.screen.table.game, bob.table.steps
    assert game.stand_in_plays == chosen_for_bob()
    real = [s for s in steps if isinstance(s.event, Moved) and len({move.origin for move in s.before.moves}) > 1]
    rolls = [index for index, step in enumerate(steps) if step.is_roll]
    by_bot = [steps[rolls[play] + 1] for play in game.stand_in_plays]
    own = [step for step in real if step.event.seat == 1 and not any(step is other for other in by_bot)]
    assert {step.event.seat for step in by_bot} == {1}
    assert bob.games.progress.scores("Bob") == [assess(game, 1).score]
    assert assess(game, 1).score.choices == len(own)
