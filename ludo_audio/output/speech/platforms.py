"""Which outputs each platform has, in the order in which they are tried."""

import platform

from ludo_audio.output.speech.base import Output


def platform_outputs() -> list[Output]:
    from ludo_audio.output.speech.programs import Espeak, MacSay, SpdSay

    if platform.system() == "Windows":
        from ludo_audio.output.speech.nvda import Nvda
        from ludo_audio.output.speech.onecore import OneCore
        from ludo_audio.output.speech.readers import Dolphin, Jaws, Reader, SystemAccess, Zdsr
        from ludo_audio.output.speech.sapi import Sapi4, Sapi5

        return [
            Nvda("nvda"),
            Jaws("jaws", has_braille=True),
            SystemAccess("system_access", has_braille=True),
            Dolphin("dolphin"),
            Reader("pc_talker"),
            Zdsr("zdsr"),
            Reader("window_eyes"),
            Sapi5("sapi5"),
            OneCore("onecore"),
            Sapi4("sapi4"),
            Espeak("espeak_ng"),
        ]
    if platform.system() == "Darwin":
        from ludo_audio.output.speech.voiceover import VoiceOver

        return [VoiceOver("voiceover"), MacSay("say"), Espeak("espeak_ng")]
    from ludo_audio.output.speech.dispatcher import Dispatcher

    return [Dispatcher("speech_dispatcher"), SpdSay("spd_say"), Espeak("espeak_ng")]
