"""Languages: their codes, their names here and on the Amiga, and their plural rules."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from muimine.formats.catalogs.cldr import CldrLanguage, cldr_languages
from muimine.formats.text import decode_name

ONE_OR_MORE = "nplurals=2; plural=(n != 1);"
_UP_TO_ONE = "nplurals=2; plural=(n > 1);"
_NO_PLURAL = "nplurals=1; plural=0;"
_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
_LIKE_CZECH = "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"
_LIKE_POLISH = f"nplurals=3; plural=(n==1 ? 0 : {_FEW} ? 1 : 2);"
_LIKE_RUSSIAN = f"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : {_FEW} ? 1 : 2);"
_SLOVENE = "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);"
_ROMANIAN = "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);"
_IRISH = "nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n>2 && n<7 ? 2 : n>6 && n<11 ? 3 : 4);"
_LATVIAN = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2);"
_LITHUANIAN = (
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);"
)
_LIKE_ICELANDIC = "nplurals=2; plural=(n%10!=1 || n%100==11);"


class _Language(NamedTuple):
    native: str
    english: str
    plural_forms: str = ONE_OR_MORE
    aliases: tuple[str, ...] = ()


_LANGUAGES = {
    "be": _Language("Беларуская", "Belarusian", _LIKE_RUSSIAN),
    "bg": _Language("Български", "Bulgarian"),
    "bs": _Language("Bosanski", "Bosnian", _LIKE_RUSSIAN),
    "ca": _Language("Català", "Catalan"),
    # Three aliases are the native name in its old encodings, as it looks when taken for Latin-1.
    "cs": _Language("Čeština", "Czech", _LIKE_CZECH, ("ÃeÓtina", "èe¹tina", "çeîtina", "česky")),
    "da": _Language("Dansk", "Danish"),
    "de": _Language("Deutsch", "German"),
    "el": _Language("Ελληνικά", "Greek", aliases=("hellenic",)),
    "en": _Language("English", "English", aliases=("C", "POSIX", "english-british")),
    "eo": _Language("Esperanto", "Esperanto"),
    "es": _Language("Español", "Spanish"),
    "et": _Language("Eesti", "Estonian"),
    "eu": _Language("Euskara", "Basque"),
    "fi": _Language("Suomi", "Finnish"),
    "fo": _Language("Føroyskt", "Faroese"),
    "fr": _Language("Français", "French", _UP_TO_ONE),
    "ga": _Language("Gaeilge", "Irish", _IRISH),
    "gl": _Language("Galego", "Galician"),
    "hr": _Language("Hrvatski", "Croatian", _LIKE_RUSSIAN),
    "hu": _Language("Magyar", "Hungarian"),
    "id": _Language("Indonesia", "Indonesian", _NO_PLURAL),
    "is": _Language("Íslenska", "Icelandic", _LIKE_ICELANDIC),
    "it": _Language("Italiano", "Italian"),
    "ja": _Language("日本語", "Japanese", _NO_PLURAL, ("nihongo",)),
    "ko": _Language("한국어", "Korean", _NO_PLURAL),
    "lt": _Language("Lietuvių", "Lithuanian", _LITHUANIAN),
    "lv": _Language("Latviešu", "Latvian", _LATVIAN),
    "mk": _Language("Македонски", "Macedonian", _LIKE_ICELANDIC),
    "nb": _Language("Norsk", "Norwegian", aliases=("no",)),
    "nl": _Language("Nederlands", "Dutch"),
    "pl": _Language("Polski", "Polish", _LIKE_POLISH),
    "pt": _Language("Português", "Portuguese"),
    "pt_BR": _Language("Português do Brasil", "Brazilian", _UP_TO_ONE, ("português-brasil",)),
    "ro": _Language("Română", "Romanian", _ROMANIAN),
    "ru": _Language("Русский", "Russian", _LIKE_RUSSIAN),
    "sk": _Language("Slovenčina", "Slovak", _LIKE_CZECH, ("slovensky",)),
    "sl": _Language("Slovenščina", "Slovene", _SLOVENE, ("slovensko", "slovenian")),
    "sr": _Language("Srpski", "Serbian", _LIKE_RUSSIAN),
    "sv": _Language("Svenska", "Swedish"),
    "tr": _Language("Türkçe", "Turkish"),
    "uk": _Language("Українська", "Ukrainian", _LIKE_RUSSIAN),
    "vi": _Language("Tiếng Việt", "Vietnamese", _NO_PLURAL),
    "zh": _Language("中文", "Chinese", _NO_PLURAL),
    "zh_CN": _Language("简体中文", "Simplified Chinese", _NO_PLURAL),
}
# Of the languages that we ship, those whose country has another code than theirs.
_HOME_COUNTRIES = {
    "ar": "SA", "cs": "CZ", "el": "GR", "he": "IL", "ja": "JP", "ko": "KR", "sv": "SE", "uk": "UA",
}  # fmt: skip


def language_code(name: str) -> str | None:
    """`pt-br`, `pt_BR.UTF-8` and `português-brasil` all give `pt_BR`."""
    name = name.strip().partition(".")[0].partition("@")[0]
    if name == "C":
        return "en"
    base, *parts = name.replace("-", "_").split("_")
    if base not in _LANGUAGES or any(len(part) > 4 for part in parts):
        if known := _by_name().get(_fold(name)):
            return known
        base = _by_name().get(base.lower(), base.lower()) if len(base) <= 3 else ""
    if not (2 <= len(base) <= 3 and base.isascii() and base.isalpha()):
        return None
    if not all(2 <= len(part) <= 4 and part.isascii() and part.isalnum() for part in parts):
        return None
    # Four letters name a script, as in zh-Hant-TW.
    return "_".join([base, *(part.title() if len(part) == 4 else part.upper() for part in parts)])


def language_named(name: str) -> str | None:
    """As `language_code`, and also by any name in CLDR. It is for what a user types."""
    if code := language_code(name):
        return code
    wanted, known = _fold(name), cldr_languages().items()
    found = (code for code, it in known if wanted in map(_fold, (it.native, it.english)))
    return next(found, None) if wanted else None


def lineage(code: str) -> list[str]:
    """`pt_BR` gives itself and then `pt`."""
    parts = code.split("_")
    return ["_".join(parts[:length]) for length in range(len(parts), 0, -1)]


def written_alike(code: str) -> list[str]:
    """The lineage and, for Chinese, the other usual codes of the same script."""
    base, *parts = code.split("_")
    if base != "zh":
        return lineage(code)
    is_traditional = "Hans" not in parts and not {"Hant", "TW", "HK", "MO"}.isdisjoint(parts)
    others = ("zh_Hant", "zh_TW", "zh_HK") if is_traditional else ("zh_Hans", "zh_CN")
    return list(dict.fromkeys([*lineage(code), *others]))


def home_variety(code: str) -> str:
    """A bare code with the country that translators' tools add to it, such as `uk_UA`."""
    return f"{code}_{_HOME_COUNTRIES.get(code, code.upper())}"


def is_common(code: str) -> bool:
    """Whether it is in our own list. Many of CLDR's codes are also words, such as `new`."""
    return lineage(code)[-1] in _LANGUAGES


def is_right_to_left(code: str) -> bool:
    has_script = any(len(part) == 4 for part in code.split("_"))
    if not code or (is_common(code) and not has_script):
        return False
    return (found := _in_cldr(code)) is not None and found.direction == "rtl"


def native_name(code: str) -> str:
    if code in _LANGUAGES:
        return _LANGUAGES[code].native
    base, _, variety = code.partition("_")
    known = _LANGUAGES.get(base) or cldr_languages().get(base)
    if known is None:
        return code
    return f"{known.native} ({variety})" if variety else known.native


def plural_forms(code: str) -> str:
    """The Plural-Forms header for a new catalog; that of English if we do not know better."""
    if not is_common(code) and (found := _in_cldr(code)) and found.plural_forms:
        return found.plural_forms
    return assumed_plural_forms(code)


def has_plural_rule(code: str) -> bool:
    return is_common(code) or bool((found := _in_cldr(code)) and found.plural_forms)


def assumed_plural_forms(code: str) -> str:
    """For a catalog that states no rule. CLDR's would put other numbers to the forms it has."""
    known = (_LANGUAGES[kin].plural_forms for kin in lineage(code) if kin in _LANGUAGES)
    return next(known, ONE_OR_MORE)


def _in_cldr(code: str) -> CldrLanguage | None:
    return next(filter(None, map(cldr_languages().get, lineage(code))), None)


@cache
def _by_name() -> dict[str, str]:
    return {
        _fold(name): code
        for code, language in _LANGUAGES.items()
        for name in (language.native, language.english, *language.aliases)
    }


def _fold(name: str) -> str:
    """Without letter case, accents or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", decode_name(name).casefold()))
