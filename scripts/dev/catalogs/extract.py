"""Finding every message in the source, with a comment for its translator."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from catalogs.data_files import messages_in_data
from catalogs.places import (
    COMMAND_HELP,
    OPTION_HELP,
    TABLE,
    Place,
    called_name,
    kinds_in,
    notes_on_terms,
    pattern_for,
    patterns,
)
from muimine.content.translations.checking import hot_keys
from muimine.content.translations.layers import is_shortcut, placeholders
from muimine.content.translations.template import BRACE_FORMAT, NOT_FOR_PLAYERS, headers_for
from muimine.formats.catalogs.messages import Catalog, Key, Message
from muimine.i18n import PLACEHOLDER

_TAG = "# i18n:"
_LITERALS = {"tr": 1, "trn": 2}  # How many English texts each function takes.
_MOST_PLACES = 3
WHERE = "Where: "  # Begins a comment that says where the message appears.


class _Use(NamedTuple):
    """A message at one place in the source, with the comment that it has there."""

    message: Message
    function: str = ""
    kind: str = ""

    @property
    def place(self) -> Place:
        place = patterns().get(pattern_for(self.message.files[0], self.function) or "", _NOWHERE)
        return COMMAND_HELP if self.kind == OPTION_HELP and place.for_players else place


_NOWHERE = Place(-1, "", for_players=True)


def extract(root: Path) -> tuple[Catalog, list[str]]:
    """The template, and what must be put right in the source."""
    errors: list[str] = []
    uses: dict[Key, list[_Use]] = {}
    for use in sorted([*_in_python(root, errors), *_in_data(root)], key=lambda use: use.place):
        uses.setdefault(use.message.key, []).append(use)
    messages = {key: _combined(same, errors) for key, same in uses.items()}
    return Catalog(headers_for(""), messages), errors


def unused_patterns(root: Path) -> list[str]:
    """Those in places.toml that place no message, as after a file or a function is renamed."""
    uses = (*_in_python(root, []), *_in_data(root))
    used = {pattern_for(use.message.files[0], use.function) for use in uses}
    return [pattern for pattern in patterns() if pattern not in used]


def _combined(uses: list[_Use], errors: list[str]) -> Message:
    first = uses[0].message
    name = f"{first.files[0]}:{first.line}: {first.english!r}"
    explained = _explanations(uses)
    english = first.english + (first.plural or "")
    if not explained and (PLACEHOLDER.search(english) or hot_keys(english)):
        errors.append(f"{name} has a placeholder or a hot key, so it needs an i18n: comment")
    if len({use.message.plural for use in uses}) > 1:
        errors.append(f"{name} is used with different plurals")
    for lost in (use.message for use in uses if use.place is _NOWHERE):
        errors.append(f"{lost.files[0]}:{lost.line}: {lost.english!r} needs a row in {TABLE.name}")
    mark = [] if uses[0].place.for_players else [NOT_FOR_PLAYERS]
    terms = [] if mark else notes_on_terms(first.english, " ".join(explained))
    return first._replace(
        comments=(*mark, _where(uses), *explained, *terms),
        files=tuple(dict.fromkeys(use.message.files[0] for use in uses)),
        flags=(BRACE_FORMAT,) if _is_brace_format(first) else (),
        line=None,
    )


def _explanations(uses: list[_Use]) -> list[str]:
    """A word may mean other things in other places, so a comment from elsewhere says where."""
    said = {use.message.comments[0]: use for use in reversed(uses) if use.message.comments}
    if placeholders(uses[0].message) or hot_keys(uses[0].message.english):
        return next(([*use.message.comments] for use in uses if use.message.comments), [])
    first = uses[0].place
    return [
        comment if use.place == first else f"Of its use {use.place.words}: {comment}"
        for comment, use in sorted(said.items(), key=lambda pair: pair[1].place)
        if use.place.for_players == first.for_players
    ]


def _where(uses: list[_Use]) -> str:
    kinds: dict[Place, str] = {}
    for use in uses:
        kinds[use.place] = kinds.get(use.place) or use.kind
    places = list(dict.fromkeys(place.described(kind) for place, kind in kinds.items()))
    if len(places) > _MOST_PLACES:
        places[_MOST_PLACES:] = ["and elsewhere"]
    return f"{WHERE}{'; '.join(places)}."


def _is_brace_format(message: Message) -> bool:
    """Not if gettext would refuse what we allow: other braces, or an `{n}` that English lacks."""
    english = message.english + (message.plural or "")
    has_other_braces = not {"{", "}"}.isdisjoint(PLACEHOLDER.sub("", english))
    may_gain_n = message.plural is not None and "{n}" not in message.plural
    return bool(PLACEHOLDER.search(english)) and not has_other_braces and not may_gain_n


def _in_data(root: Path) -> Iterator[_Use]:
    return (_Use(message, reader) for message, reader in messages_in_data(root))


def _in_python(root: Path, errors: list[str]) -> Iterator[_Use]:
    for file in sorted(path.relative_to(root).as_posix() for path in root.glob("muimine/**/*.py")):
        source = (root / file).read_text(encoding="utf-8")
        lines = source.split("\n")
        for scope in _scopes(ast.parse(source, file)):
            calls = sorted(_calls(scope, ()), key=lambda call: (call[0].lineno, call[0].col_offset))
            kinds = kinds_in(scope) if calls else {}
            for call, starts in calls:
                try:
                    message = _message(call)._replace(files=(file,), line=call.lineno)
                except ValueError as error:
                    errors.append(f"{file}:{call.lineno}: {error}")
                    continue
                kind = kinds.get(call, "")
                above = next(filter(None, (_comment_above(lines, at) for at in starts)), "")
                comment = _what_applies(above, message, kind)
                message = message._replace(comments=(comment,) if comment else ())
                yield _Use(message, getattr(scope, "name", ""), kind)


def _scopes(holder: ast.Module | ast.ClassDef) -> Iterator[ast.stmt]:
    """Each function and method, and each statement outside them."""
    for statement in holder.body:
        yield from _scopes(statement) if isinstance(statement, ast.ClassDef) else [statement]


def _what_applies(comment: str, message: Message, kind: str) -> str:
    """A comment above a list is meant for some of its messages, and would mislead about others."""
    if "hot key" in comment and not hot_keys(message.english):
        return ""
    if comment.startswith("One letter") and not is_shortcut(message):
        return ""

    def applies(sentence: str) -> bool:
        named = set(PLACEHOLDER.findall(sentence))
        is_about_another = named and named.isdisjoint({*placeholders(message), "n"})
        return not is_about_another and sentence.lower() != f"{kind}."

    return " ".join(filter(applies, re.split(r"(?<=\.) (?=[A-Z_{])", comment)))


def _calls(node: ast.AST, starts: tuple[int, ...]) -> Iterator[tuple[ast.Call, tuple[int, ...]]]:
    """Each call, with the first lines of itself and of what holds it, out to its statement."""
    if isinstance(node, ast.stmt):
        starts = (node.lineno,)
    elif isinstance(node, ast.expr | ast.keyword):
        starts = (node.lineno, *starts)
    if isinstance(node, ast.Call) and called_name(node) in _LITERALS:
        yield node, starts
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, starts)


def _message(call: ast.Call) -> Message:
    count = _LITERALS[called_name(call)]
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
