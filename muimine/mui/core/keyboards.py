"""Where the letters of other alphabets are on their usual keyboards.

With Ctrl held a key types nothing, and is known only by the name that it has on a US keyboard.
"""

_KEYS = (
    *"qwertyuiop", "bracketleft", "bracketright",
    *"asdfghjkl", "semicolon", "apostrophe",
    *"zxcvbnm", "comma", "period", "slash", "grave",
)  # fmt: skip

# What each of those keys types, with a dot where that is no letter, or nothing new.
_LAYOUTS = (
    "йцукенгшщзхъфывапролджэячсмитьбю.ё",  # Russian
    "...........ї.і........є..........ґ",  # Ukrainian
    ".ςερτυθιοπ..ασδφγηξκλ..ζχψωβνμ....",  # Greek
    "..קראטוןםפ..שדגכעיחלךף.זסבהנמצתץ..",  # Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر.ىةوزظذ",  # Arabic
    "...........چ..ی......کگ......پ....",  # Persian
)
_KEY_OF = {
    letter: key
    for layout in _LAYOUTS
    for letter, key in zip(layout, _KEYS, strict=True)
    if letter != "."
} | {"أ": "h", "إ": "y", "آ": "n", "ژ": "c", "ı": "i"}


def key_of(letter: str) -> str | None:
    """The name of the key that types a small letter which is not on a US keyboard."""
    return _KEY_OF.get(letter)
