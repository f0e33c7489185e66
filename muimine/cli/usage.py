"""What every command shares: its parser, and how it speaks."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from muimine.errors import printable
from muimine.i18n import tr
from muimine.textui.arguments import ArgumentReader, Syntax
from muimine.textui.tables import table_lines


class Parser(ArgumentReader):
    """The parser of a command that the system starts. It accepts `--lang` too."""

    def __init__(
        self, prog: str, description: str = "", examples: Sequence[str] = (), **more: Any
    ) -> None:
        super().__init__(prog, description, examples, **more)
        self.add_argument(
            "--lang", metavar="CODE|FILE", help=tr("the language, or a catalog to take it from")
        )


def parser_for(syntax: Syntax, prefix: str = "muimine ") -> Parser:
    """For a command that the Shell has too."""
    examples = [prefix + example for example in syntax.examples]
    parser = Parser(prefix + syntax.name, syntax.description, examples)
    syntax.add_options(parser)
    return parser


def warn(message: object) -> None:
    with suppress(OSError):  # The terminal may have been closed.
        print(f"muimine: {printable(str(message))}", file=sys.stderr)


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def print_table(rows: Sequence[Sequence[object]]) -> None:
    print_lines(table_lines(rows))
