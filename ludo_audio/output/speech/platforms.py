"""Which outputs each platform has, in the order in which they are tried."""

import platform

from ludo_audio.output.speech.base import Output


def platform_outputs() -> list[Output]:
    from ludo_audio.output.speech.programs import Espeak, MacSay, SpdSay

    if platform.system() == "Windows":
        from ludo_audio.output.speech.readers import Jaws, Reader, SystemAccess
        from ludo_audio.output.speech.sapi import Sapi4, Sapi5

        return [
            Reader("nvda", has_braille=True),
            Jaws("jaws", has_braille=True),
            SystemAccess("system_access", has_braille=True),
            *map(Reader, ("dolphin", "pc_talker", "zdsr", "window_eyes")),
            Sapi5("sapi5"),
            Sapi4("sapi4"),
            Espeak("espeak_ng"),
        ]
    if platform.system() == "Darwin":
        from ludo_audio.output.speech.readers import VoiceOver

        return [VoiceOver("voiceover"), MacSay("say"), Espeak("espeak_ng")]
    from ludo_audio.output.speech.dispatcher import Dispatcher

    return [Dispatcher("speech_dispatcher"), SpdSay("spd_say"), Espeak("espeak_ng")]
