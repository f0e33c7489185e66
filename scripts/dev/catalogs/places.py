"""Where a message appears, in plain words: from places.toml, and from the call that is given it."""

import ast
import re
import sys
import tomllib
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_name("places.toml")

OPTION_HELP = "an option's help"
_ERROR = "an error"
# By the function that is called, and the position or the keyword of the argument.
_KINDS: dict[tuple[str, int | str], str] = {
    ("Button", 0): "a button",
    ("Answer", 0): "a button",
    ("Menu", 0): "a menu's title",
    ("Item", 0): "a menu item",
    ("Item", 2): "the key, typed with Ctrl and best left as it is, of an item",
    ("helping", 0): "a help bubble",
    ("Option", 1): "the label of a setting",
    ("Option", 2): "a help bubble",
    ("Option", 3): "a choice",
    ("Option", "choices"): "a choice",
    ("Option", "help"): "a help bubble",
    ("Label", 0): "a label",
    ("Heading", 0): "a column's heading",
    ("print_table", 0): "a column's heading",
    ("PreferencePage", 0): "a page's tab",
    ("set_content", 0): "the title",
    ("key_hint", 1): "what a key does, in a word or two,",
    ("show_note", 0): "a passing note",
    ("tell", 0): "a notice",
    ("confirm", 0): "a question",
    ("with_progress", 0): "a progress bar's title",
    ("Problem", 0): _ERROR,
    ("UsageProblem", 0): _ERROR,
    ("ArgumentTypeError", 0): "what follows an option's name",
    ("Parser", 1): "what the command does,",
    ("Syntax", 1): "what the command does,",
    ("command", 1): "what a subcommand does,",
    ("command", 2): "what a subcommand does,",
    ("add_argument", "help"): OPTION_HELP,
    ("add", "help"): OPTION_HELP,
    ("one_of", "help"): OPTION_HELP,
}


class Place(NamedTuple):
    """One row of the table. Places sort in the order in which a player meets them."""

    rank: int
    words: str
    for_players: bool

    def described(self, kind: str) -> str:
        """Of a message that is used as `kind`, unless the table says what it is."""
        return (
            self.words if self.words.startswith(("a ", "the ")) else f"{kind} {self.words}".strip()
        )


COMMAND_HELP = Place(sys.maxsize, "printed by a command", for_players=False)


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(TABLE.read_text(encoding="utf-8"))


def notes_on_terms(english: str, comments: str) -> list[str]:
    """For the words of ours that a translator might mistake, and that `comments` do not mention."""
    found = ((re.search(term, english), note) for term, note in _table()["terms"].items())
    said = comments.lower()
    return [note for it, note in found if it and it[0].replace("_", "").lower() not in said]


@cache
def patterns() -> dict[str, Place]:
    rows = [(*row, part) for part in ("players", "makers") for row in _table()[part].items()]
    return {
        pattern: Place(rank, words, part == "players")
        for rank, (keys, words, part) in enumerate(rows)
        for pattern in keys.split()
    }


@cache
def pattern_for(file: str, function: str) -> str | None:
    """The most exact of the table's patterns that this part of the source matches."""
    file = file.removeprefix("muimine/")
    found = (p for p in patterns() if fnmatchcase(f"{file}:{function}" if ":" in p else file, p))
    return max(found, key=lambda pattern: (":" in pattern, len(pattern)), default=None)


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def kinds_in(scope: ast.AST) -> dict[ast.AST, str]:
    """What each expression of a function is used as, directly or by way of a variable."""
    kinds: dict[ast.AST, str] = {}

    def mark(node: ast.AST, kind: str) -> None:
        kinds[node] = kind
        if not isinstance(node, ast.Call):  # Its arguments are parts of something else.
            for child in ast.iter_child_nodes(node):
                mark(child, kind)

    for call in ast.walk(scope):
        if isinstance(call, ast.Call):
            arguments: list[tuple[int | str, ast.expr]] = [*enumerate(call.args)]
            arguments += ((keyword.arg or "", keyword.value) for keyword in call.keywords)
            for position, argument in arguments:
                if kind := _KINDS.get((called_name(call), position)):
                    mark(argument, kind)
    by_name = {node.id: kind for node, kind in kinds.items() if isinstance(node, ast.Name)}
    for node in ast.walk(scope):
        if isinstance(node, ast.Assign) and (kind := by_name.get(ast.unparse(node.targets[0]))):
            mark(node.value, kind)
    return kinds
