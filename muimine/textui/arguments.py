"""Reading a command's arguments, in the player's language."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, NoReturn

from muimine.errors import printable
from muimine.i18n import tr

MAX_SEED = 2**63 - 1
_HELP_WIDTH = 78


class ArgumentReader(argparse.ArgumentParser):
    """An argparse parser that speaks the player's language, and ends its help with `examples`.

    Parsers made by `add_subparsers` are of this class too, so `add_parser` takes `examples`.
    """

    write: Callable[[str], object] | None = None
    """Takes its help and its complaints, in place of the standard streams."""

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

    def options(self) -> dict[str, list[str]]:
        """Each option, with the words that may follow it if they are a fixed few."""
        actions = self._option_string_actions
        return {name: list(action.choices or ()) for name, action in actions.items()}

    def error(self, message: str) -> NoReturn:
        from muimine.textui.complaints import reworded

        self.exit(2, f"{self.format_usage()}{self.prog}: {printable(reworded(message))}\n")

    def _print_message(self, message: str, file: Any = None) -> None:
        if self.write:
            self.write(message)
        else:
            super()._print_message(message, file)


class Syntax(NamedTuple):
    """What a command is called and what it accepts, wherever it is typed."""

    name: str
    description: str
    examples: Sequence[str]
    add_options: Callable[[ArgumentReader], None]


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


def add_json_option(parser: ArgumentReader) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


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
