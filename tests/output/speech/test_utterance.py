import subprocess

import pytest

from ludo_audio.output.speech.utterance import for_voice, longest_time
from tests.dispatcher import require

_BYTES_A_SECOND = 2 * 22050


@pytest.mark.parametrize("words_a_minute", [80, 170, 450])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Yellow rolls 5, token 1 to 16, captures your token 3. " * 8),
        ("en", "37, 47, 27, 17. " * 8),
        ("ru", "Жёлтый: 5, фишка 1 на 16, бьёт вашу фишку 3. " * 8),
        ("hi", "पीले को 5 आया, गोटी 1 अब 16 पर। " * 8),
        ("ar", "الأصفر يرمي 5، القطعة 1 إلى 16. " * 8),
    ],
    ids=["words", "numbers", "russian", "hindi", "arabic"],
)
def test_the_deadline_outlasts_the_real_voice(language, text, words_a_minute):
    require("espeak-ng")
    command = ["espeak-ng", "--stdout", "--stdin", "-v", language, "-s", str(words_a_minute)]
    sound = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    assert 1 < len(sound) / _BYTES_A_SECOND < longest_time(text, words_a_minute)


def test_no_run_of_brackets_opens_a_command():
    assert for_voice("[[[rate 1]] [2]") == "[ [ [rate 1]] [2]"


def test_what_a_name_may_not_hold_does_not_reach_the_voice_and_joiners_do():
    assert for_voice("\u202eAnn\x1b\ufeffBob می\u200cروم") == "Ann Bob می\u200cروم"
