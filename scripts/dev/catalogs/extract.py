"""Finding every message in the source, with a comment for its translator."""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from muimine.apps.chasemaze.maze import description
from muimine.apps.mines.coach.lesson_format import read_lesson
from muimine.content.sandbox import run_file
from muimine.content.skins.library import find_skins
from muimine.content.translations.checking import hot_keys
from muimine.content.translations.template import headers_for
from muimine.formats.catalogs.messages import Catalog, Key, Message
from muimine.i18n import PLACEHOLDER

_TAG = "# i18n:"
_LITERALS = {"tr": 1, "trn": 2}  # How many English texts each function takes.
IN_MODULE = "In: "  # Begins a comment that only says what the module is.


def extract(root: Path) -> tuple[Catalog, list[str]]:
    """The template, and what must be put right in the source."""
    errors: list[str] = []
    uses: dict[Key, list[Message]] = {}
    for use in (*_in_python(root, errors), *_in_scripts(root)):
        uses.setdefault(use.key, []).append(use)
    messages = {key: _combined(same, errors) for key, same in uses.items()}
    return Catalog(headers_for(""), messages), errors


def _combined(uses: list[Message], errors: list[str]) -> Message:
    first = uses[0]
    place = f"{first.files[0]}:{first.line}: {first.english!r}"
    comments = list(dict.fromkeys(comment for use in uses for comment in use.comments))
    explained = [comment for comment in comments if not comment.startswith(IN_MODULE)]
    english = first.english + (first.plural or "")
    if not explained and (PLACEHOLDER.search(english) or hot_keys(english)):
        errors.append(f"{place} has a placeholder or a hot key, so it needs an i18n: comment")
    if len({use.plural for use in uses}) > 1:
        errors.append(f"{place} is used with different plurals")
    files = tuple(dict.fromkeys(use.files[0] for use in uses))
    return first._replace(comments=tuple(explained or comments[:1]), files=files, line=None)


def _in_python(root: Path, errors: list[str]) -> Iterator[Message]:
    for file in sorted(path.relative_to(root).as_posix() for path in root.glob("muimine/**/*.py")):
        source = (root / file).read_text(encoding="utf-8")
        module, lines = ast.parse(source, file), source.split("\n")
        summary = IN_MODULE + (ast.get_docstring(module) or file).partition("\n")[0]
        calls = sorted(_calls(module, ()), key=lambda call: (call[0].lineno, call[0].col_offset))
        for call, starts in calls:
            try:
                message = _message(call)
            except ValueError as error:
                errors.append(f"{file}:{call.lineno}: {error}")
                continue
            comment = next(filter(None, (_comment_above(lines, at) for at in starts)), summary)
            yield message._replace(comments=(comment,), files=(file,), line=call.lineno)


def _calls(node: ast.AST, starts: tuple[int, ...]) -> Iterator[tuple[ast.Call, tuple[int, ...]]]:
    """Each call, with the first lines of itself and of what holds it, out to its statement."""
    if isinstance(node, ast.stmt):
        starts = (node.lineno,)
    elif isinstance(node, ast.expr | ast.keyword):
        starts = (node.lineno, *starts)
    if isinstance(node, ast.Call) and _function(node) in _LITERALS:
        yield node, starts
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, starts)


def _function(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _message(call: ast.Call) -> Message:
    count = _LITERALS[_function(call)]
    if len(call.args) < count:
        raise ValueError("the English text is missing")
    english, *plural = map(_literal, call.args[:count])
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    given = {*keywords, "n"} if plural else set(keywords)
    unfilled = set(PLACEHOLDER.findall("".join([english, *plural]))) - given
    if unfilled and None not in keywords:  # None stands for **values.
        raise ValueError(f"no value is given for {{{min(unfilled)}}}")
    context = _literal(keywords["context"]) if "context" in keywords and not plural else None
    return Message(english, context, plural[0] if plural else None)


def _literal(node: ast.expr) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
        return node.value
    raise ValueError(f"{ast.unparse(node)} is not a literal text")


def _comment_above(lines: list[str], number: int) -> str | None:
    block: list[str] = []
    for line in map(str.strip, reversed(lines[: number - 1])):
        if line.startswith(_TAG):
            return " ".join([line.removeprefix(_TAG).strip(), *block])
        if not line.startswith("#"):
            break
        block.insert(0, line.removeprefix("#").strip())
    return None


def _of_skins(part: str, script: Path) -> list[str]:
    return [text for skin in find_skins(str(script.parent)) if (text := getattr(skin, part))]


def _lua_values(key: str, script: Path) -> list[str]:
    data = run_file(script)
    entries = data if isinstance(data, list) else [data]
    return [str(entry[key]) for entry in entries if isinstance(entry, dict) and key in entry]


def _map_description(maze: Path) -> list[str]:
    return [description(maze.read_text(encoding="utf-8"))]


def _lesson_name(script: Path) -> list[str]:
    return [read_lesson(script).name]


def _lesson_texts(script: Path) -> list[str]:
    return [exercise.text for exercise in read_lesson(script).exercises if exercise.text]


_LESSONS = "muimine/apps/mines/coach/lessons/*.lua"
_SKINS = "skins/*/skin.lua"
_names = partial(_lua_values, "name")
_SCRIPTS: tuple[tuple[str, Callable[[Path], list[str]], str], ...] = (
    ("scripts/levels/*.lua", _names, "The name of a level."),
    ("scripts/courses/*.lua", _names, "The name of a Cursor Maze course."),
    (
        _SKINS,
        partial(_of_skins, "title"),
        "The name of a skin. Keep the names of systems as they are.",
    ),
    (_SKINS, partial(_of_skins, "author"), "Who made a skin."),
    (_SKINS, partial(_of_skins, "description"), "Describes a skin."),
    ("scripts/levels/*.lua", lambda script: [script.stem], "The name of a set of levels."),
    ("scripts/maps/*", _map_description, "Describes a chasemaze map. Keep options as they are."),
    (_LESSONS, _lesson_name, "The name of a lesson, in a list with room for 17 characters."),
    (_LESSONS, _lesson_texts, "Teaches a beginner, above a small field. Keep the sentences short."),
)


def _in_scripts(root: Path) -> Iterator[Message]:
    for pattern, names_in, comment in _SCRIPTS:
        for path in sorted(root.glob(pattern), key=Path.as_posix):
            file = path.relative_to(root).as_posix()
            for name in names_in(path):
                yield Message(name, "name", comments=(comment,), files=(file,))
