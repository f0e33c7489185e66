"""Finding where in a script a value is written, which Lua does not remember."""

from __future__ import annotations

import re
from collections import Counter

_MAX_DEPTH = 16
# Comments and texts are matched only so that the braces and keys inside them are passed over.
_TOKEN = re.compile(
    r"""
      (?:--)? \[ (?P<level>=*+) \[ .*? (?: \] (?P=level) \] | \Z )
    | -- [^\n]*
    | "(?:\\.|[^"\\\n])*+"? | '(?:\\.|[^'\\\n])*+'?
    | \b (?P<key>\w{1,40}+) \s*+ = (?!=)
    | [{},;]
    """,
    re.VERBOSE | re.DOTALL,
)


def value_lines(script: str) -> dict[str, int]:
    """The line of each key and table that is written out, by names such as `towers[2].reach`.

    The names are in small letters. What a script computes has none.
    """
    lines: dict[str, int] = {}
    tables: list[str] = []
    listed: Counter[str] = Counter()
    keyed, line, counted = "", 1, 0
    for token in _TOKEN.finditer(script):
        line, counted = line + script.count("\n", counted, token.start()), token.start()
        if token["key"] and 0 < len(tables) <= _MAX_DEPTH:
            keyed = f"{tables[-1]}.{token['key'].casefold()}".lstrip(".")
            lines[keyed] = line
        elif token[0] == "{":
            if not keyed and 0 < len(tables) <= _MAX_DEPTH:
                listed[tables[-1]] += 1
                keyed = f"{tables[-1]}[{listed[tables[-1]]}]"
            lines[keyed] = line
            tables.append(keyed)
            keyed = ""
        elif token[0] in ("}", ",", ";"):
            del tables[len(tables) - (token[0] == "}") :]
            keyed = ""
    return lines
