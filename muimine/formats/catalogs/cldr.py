"""What Unicode's CLDR says of each language. The file is read only for one that we do not list."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("cldr.tsv")


class CldrLanguage(NamedTuple):
    """A language, or a language in one of its scripts."""

    native: str
    english: str
    direction: str  # ltr or rtl.
    plural_forms: str  # Empty where CLDR has no rule.


@cache
def cldr_languages() -> dict[str, CldrLanguage]:
    """By code, such as `cy` or `pa_Arab`."""
    rows = (line.split("\t") for line in FILE.read_text(encoding="utf-8").splitlines())
    return {code: CldrLanguage(*facts) for code, *facts in rows if not code.startswith("#")}
