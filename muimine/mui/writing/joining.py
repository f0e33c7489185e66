"""Joining Arabic letters, by exchanging each for the presentation form that suits its place."""

import unicodedata
from functools import cache, lru_cache

from muimine.text import columns

_LAM = "\N{ARABIC LETTER LAM}"
_JOINERS = "\N{ARABIC TATWEEL}\N{ZERO WIDTH JOINER}"
# Takes no room, and yet parts the letters on either side of it.
_PARTERS = "\N{ZERO WIDTH NON-JOINER}\u2066\u2067\u2068\u2069"
_NOTHING = "\N{ZERO WIDTH SPACE}"
_FORM_BLOCKS = range(0xFB50, 0xFC00), range(0xFE80, 0xFEFD)
# By whether a letter joins the one before it, and the one after.
_PLACES = {
    (False, False): "isolated",
    (True, False): "final",
    (False, True): "initial",
    (True, True): "medial",
}


@lru_cache(maxsize=1024)
def joined(text: str) -> str:
    """Still in logical order, and as long as `text`: the alef of a lam-alef takes no room."""
    forms, shown = _forms(), list(text)
    letters: list[tuple[int, str]] = []
    for at, char in enumerate(text):
        if letters and letters[-1][1] == _LAM and (_LAM + char, "final") in forms:
            letters[-1], shown[at] = (letters[-1][0], _LAM + char), _NOTHING
        elif columns(char) or char in _JOINERS + _PARTERS:
            letters.append((at, char))
    joins_before = False
    for (at, letter), (_, following) in zip(letters, [*letters[1:], (0, " ")], strict=False):
        joins_after = _can_take(letter, "initial") and _can_take(following, "final")
        shown[at] = forms.get((letter, _PLACES[joins_before, joins_after]), text[at])
        joins_before = joins_after
    return "".join(shown)


def _can_take(letter: str, place: str) -> bool:
    return letter in _JOINERS or (letter, place) in _forms()


@cache
def _forms() -> dict[tuple[str, str], str]:
    """By letter and place. Unicode describes each form as, for example, `<final> 0628`."""
    forms = {}
    for form in (chr(code) for block in _FORM_BLOCKS for code in block):
        if description := unicodedata.decomposition(form):
            place, *codes = description.split()
            forms["".join(chr(int(code, 16)) for code in codes), place.strip("<>")] = form
    return forms
