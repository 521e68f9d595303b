"""What a key cuts off is said again."""

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.output.queue import Kind, Queue
from ludo_audio.text.messages import Messages
from tests.harness import Speakers, Voice


def cut_off(cue, kind, times):
    """What is then heard to its end, and the sounds that were played."""
    voice, speakers = Voice(), Speakers()
    queue = Queue(Messages(), voice, speakers, clock=lambda: 0.0)
    queue.add(cue, kind)
    queue.tick()
    for _ in range(times):
        queue.answer(Cue("Answer"))
        queue.tick()
        voice.finish()
        queue.tick()
    voice.finish()
    return voice.heard, [sounds for sounds, _ in speakers.played]


def test_a_notice_is_said_again_but_only_once():
    assert cut_off(Cue("Fault"), Kind.NOTICE, 1)[0] == ["Answer", "Fault"]
    assert cut_off(Cue("Fault"), Kind.NOTICE, 2)[0] == ["Answer", "Answer"]


def test_an_event_is_said_again_every_time_and_its_die_rolls_only_once():
    assert cut_off(Cue("Roll", (Sound.ROLL,)), Kind.EVENT, 3) == (["Answer"] * 3 + ["Roll"], [(Sound.ROLL,)])
