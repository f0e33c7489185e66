"""What every command shares: its parser, and how it speaks."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from muimine.errors import printable
from muimine.i18n import tr

_HELP_WIDTH = 78


class Parser(argparse.ArgumentParser):
    """Has a translated `--help` that ends with `examples`, and accepts `--lang`.

    Parsers made by `add_subparsers` are of this class too, so `add_parser` takes `examples`.
    """

    def __init__(
        self, prog: str, description: str = "", examples: Sequence[str] = (), **more: Any
    ) -> None:
        lines = [tr("examples:"), *(f"  {example}" for example in examples)]
        super().__init__(
            prog=prog,
            description=description,
            epilog="\n".join(lines) if examples else None,
            formatter_class=_Formatter,
            add_help=False,
            allow_abbrev=False,
            **more,
        )
        self._positionals.title = tr("arguments")
        self._optionals.title = tr("options")
        self.add_argument("-h", "--help", action="help", help=tr("show this help"))
        self.add_argument(
            "--lang", metavar="CODE|FILE", help=tr("the language, or a catalog to take it from")
        )

    def error(self, message: str) -> NoReturn:
        from muimine.cli.complaints import reworded

        self.exit(2, f"{self.format_usage()}{self.prog}: {printable(reworded(message))}\n")


class _Formatter(argparse.HelpFormatter):
    def __init__(self, prog: str, **more: Any) -> None:
        # Left to find the width itself, argparse would import shutil for every command.
        super().__init__(prog, width=_HELP_WIDTH, **more)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Text that already has lines, as the examples do, keeps them."""
        return text if "\n" in text else super()._fill_text(text, width, indent)

    def _format_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None) -> str:
        return super()._format_usage(
            usage, actions, groups, f"{tr('usage:')} " if prefix is None else prefix
        )

    def _get_help_string(self, action: argparse.Action) -> str:
        return (action.help or "").replace("%", "%%")  # A translation's % is only text.


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argument type."""

    def parse(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        # i18n: {least} and {most} are numbers.
        raise argparse.ArgumentTypeError(
            tr("must be a whole number from {least} to {most}", least=least, most=most)
        )

    return parse


def warn(message: object) -> None:
    with suppress(OSError):  # The terminal may have been closed.
        print(f"muimine: {printable(str(message))}", file=sys.stderr)


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """The first row holds the headings. Columns are as wide as their widest entry."""
    from muimine.terminal.text import columns, pad

    texts = [[printable(str(item)) for item in row] for row in rows]
    widths = [max(map(columns, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        print("  ".join(map(pad, row, widths)).rstrip())
