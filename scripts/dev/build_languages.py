"""Write muimine/formats/catalogs/cldr.tsv from Unicode's CLDR. It needs `pip install babel`."""

from collections.abc import Iterator
from gettext import c2py
from importlib import import_module
from typing import Any

from muimine.formats.catalogs.cldr import FILE

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
# A form that only fractions or millions take is left out, since the game counts neither.
_COUNTS = range(1000)


def _condition(node: Any) -> str | bool:
    """One of babel's rules as a C expression for whole numbers, or a constant if it is one."""
    kind, parts = node
    if kind in ("and", "or"):
        sides = [_condition(part) for part in parts]
        decisive: bool = kind == "or"
        if decisive in sides:
            return decisive
        texts = [side for side in sides if isinstance(side, str)]
        joined = (" || " if decisive else " && ").join(
            f"({text})" if "||" in text and not decisive else text for text in texts
        )
        return joined or not decisive
    if kind == "not":
        inner = _condition(parts[0])
        return f"!({inner})" if isinstance(inner, str) else not inner
    _, (operand, arguments), (_, ranges) = parts
    name = arguments[0][0] if operand == "mod" else operand
    spans = [(low[1][0], high[1][0]) for low, high in ranges]
    if name not in "ni":  # The others describe a fraction or an exponent.
        return any(low == 0 for low, _ in spans)
    n = f"n%{arguments[1][1][0]}" if operand == "mod" else "n"
    return " || ".join(f"{n}=={a}" if a == b else f"({n}>={a} && {n}<={b})" for a, b in spans)


def _plural_forms(locale: Any) -> str:
    rule = locale.plural_form
    if "plural_form" not in locale._data:
        return ""
    used = sorted({rule(n) for n in _COUNTS}, key=_CATEGORIES.index)
    conditions = dict(rule.abstract)
    tests = [f"{_condition(conditions[name])} ? {form} : " for form, name in enumerate(used[:-1])]
    formula = "".join(tests) + str(len(tests))
    chosen = c2py(formula)
    assert all(used[chosen(n)] == rule(n) for n in _COUNTS), locale
    return f"nplurals={len(used)}; plural=({formula});"


def _rows(babel: Any) -> Iterator[str]:
    for code in sorted(import_module("babel.localedata").locale_identifiers()):
        locale = babel.Locale.parse(code)
        if code == "root" or locale.territory or locale.variant:
            continue
        english = locale.english_name or ""
        name = locale.display_name or english or code
        forms = _plural_forms(locale) or _plural_forms(babel.Locale.parse(locale.language))
        name = name[0].title() + name[1:]
        yield "\t".join((code, name, english, locale.text_direction, forms))


def _main() -> None:
    babel = import_module("babel")
    version = import_module("babel.core").get_cldr_version()
    heading = [
        f"# From Unicode's CLDR {version}, © Unicode, Inc., under the terms in cldr-licence.txt.",
        "# Written by scripts/dev/build_languages.py: code, name, in English, direction, plurals.",
    ]
    FILE.write_bytes("".join(f"{line}\n" for line in (*heading, *_rows(babel))).encode())


if __name__ == "__main__":
    _main()
