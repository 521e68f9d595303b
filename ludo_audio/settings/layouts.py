"""Keyboard layouts. Commands go by the place of their key, so that they work in any of them."""

import unicodedata

_LAYOUTS = (
    # Russian
    ("йцукенгшщзхъфывапролдячсмить", "qwertyuiop[]asdfghjklzxcvbnm"),
    # Arabic 101, whose B is the ligature lam-alef
    ("ضصثقفغعهخحجدشسيبلاتنمئءؤرﻻىة؟", "qwertyuiop[]asdfghjklzxcvbnm?"),
    # Hindi InScript, without and with Caps Lock
    ("ौैाीूबहगदजड़ोे्िुपरकतॆंमनवलस", "qwertyuiop[]asdfghjklzxcvbnm"),
    ("औऐआईऊभङघधझढञओएअइउफऱखथऎँणऩऴळश", "qwertyuiop[]asdfghjklzxcvbnm"),
    # French AZERTY, whose digits need Shift
    ("&é\"'", "1234"),
)
_BY_POSITION = {theirs: ours for row in _LAYOUTS for theirs, ours in zip(*row, strict=True)}


def by_position(key: str) -> str:
    """The key as on a US keyboard, whatever the layout or letter case."""
    if len(key) != 1:
        return key
    digit = unicodedata.decimal(key, None)
    return _BY_POSITION.get(key.lower(), key.lower()) if digit is None else str(digit)
