"""Runs a stranger's Lua script and copies what it returns into plain Python data.

A table with keys 1 to n (or with none) becomes a list, and one with string keys a dict.
"""

from __future__ import annotations

import math
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from muimine.content.files import KB, MB, read_limited
from muimine.errors import Problem, blaming
from muimine.formats.text import decode_text
from muimine.i18n import tr

Data: TypeAlias = "bool | int | float | str | list[Data] | dict[str, Data] | None"

SCRIPT_LIMIT = 256 * KB
_MEMORY = 8 * MB
_STEPS = 1_000_000
_CPU_SECONDS = 0.25
_HOOK_EVERY = 10  # One instruction can compare megabytes, so the clock is read often.
_MAX_REPEATS = 65_536
_MAX_VALUES = 20_000
_MAX_DEPTH = 16
_MAX_TEXT = 1 * MB
_MAX_COMPLAINT = 300
_STRING = r""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""


def run_file(path: Path) -> Data:
    with blaming(path):
        return run_script(read_limited(path, SCRIPT_LIMIT))


def run_script(source: bytes) -> Data:
    from lupa import lua54  # By name: plain `lupa` would pick whichever Lua is newest.

    # Code copied from a web page is often indented with no-break spaces.
    script = re.sub(f"({_STRING})|\xa0", lambda found: found[1] or " ", decode_text(source))
    script = re.sub(r"\A#.*", "", script)  # As Lua skips a file's `#!` line.
    runtime = lua54.LuaRuntime(
        encoding=None,
        register_eval=False,
        register_builtins=False,
        attribute_filter=_refuse_attribute,
        max_memory=_MEMORY,
    )
    try:
        outcome, result, *line = runtime.execute(
            Path(__file__).with_suffix(".lua").read_bytes(),
            script.encode(),
            _cpu_alarm(_CPU_SECONDS),
            _STEPS,
            _HOOK_EVERY,
            _MAX_REPEATS,
        )
        if outcome == b"ok":
            return _Copier(lua54.lua_type).copy(result, depth=0)
    except lua54.LuaMemoryError:
        outcome, result, line = b"memory", None, []
    raise _failure(outcome, result, line[0] if line else None, script)


def _cpu_alarm(seconds: float) -> Callable[[], bool]:
    """CPU time decides, so a busy machine fails no script. The cheap clock is asked first."""
    wall, cpu = time.monotonic() + seconds, time.thread_time() + seconds
    return lambda: time.monotonic() > wall and time.thread_time() > cpu


def _refuse_attribute(*_: object) -> NoReturn:
    raise AttributeError


def _failure(outcome: bytes, complaint: object, line: int | None, script: str) -> Problem:
    if outcome == b"time":
        return Problem(tr("The script ran for too long and was stopped."), line=line)
    if outcome == b"memory":
        return Problem(tr("The script needed too much memory and was stopped."), line=line)
    if not isinstance(complaint, bytes):
        return Problem(tr("The script stopped with an error."), line=line)
    text = complaint[:_MAX_COMPLAINT].decode(errors="replace").partition("\nstack traceback")[0]
    if located := re.match(r"(script|\[string .*?\]):(\d+): (.*)", text, re.DOTALL):
        text = located[3]
        if located[1] == "script":
            line = int(located[2])
            text = _naming_stray(text, "".join(script.split("\n")[line - 1 : line]))
    # i18n: {error} is Lua's own message, in English.
    return Problem(tr("Lua reports: {error}", error=text), line=line)


def _naming_stray(complaint: str, line: str) -> str:
    """Lua shows a stray character, such as a curly quote, as the number of its first byte."""
    stray = re.search(r"[^\0-\x7f]", re.sub(_STRING, "", line))
    return complaint.replace(f"<\\{stray[0].encode()[0]}>", stray[0]) if stray else complaint


class _Copier:
    """Counts as it copies, since a small script can return a table that contains itself."""

    def __init__(self, lua_type: Any) -> None:
        self._lua_type = lua_type
        self._values = 0
        self._text = 0

    def copy(self, value: Any, depth: int) -> Data:
        self._values += 1
        self._text += len(value) if isinstance(value, bytes) else 0
        if self._values > _MAX_VALUES or self._text > _MAX_TEXT or depth > _MAX_DEPTH:
            raise Problem(tr("The script returned too much data."))
        if value is None or isinstance(value, bool | int):
            return value
        if isinstance(value, float) and math.isfinite(value):
            # Lua's `/` and `^` always give floats, and 16 / 2 is meant as a whole number.
            return int(value) if value.is_integer() else value
        if isinstance(value, bytes):
            return _text(value)
        if self._lua_type(value) == "table":
            return self._table(value, depth + 1)
        raise Problem(tr("A script may return only text, finite numbers, booleans and tables."))

    def _table(self, table: Any, depth: int) -> Data:
        pairs = [(self.copy(key, depth), self.copy(item, depth)) for key, item in table.items()]
        numbered = {key: item for key, item in pairs if type(key) is int}
        if all(n in numbered for n in range(1, len(pairs) + 1)):
            return [numbered[n] for n in sorted(numbered)]
        named = {key: item for key, item in pairs if isinstance(key, str)}
        if len(named) == len(pairs):
            return dict(sorted(named.items()))  # Lua's own order changes from run to run.
        raise Problem(tr("A table must be either a list with no gaps or a set of named values."))


def _text(value: bytes) -> str:
    try:
        return value.decode()
    except UnicodeDecodeError:
        raise Problem(tr("The script returned text that is not UTF-8.")) from None


def quote(text: str) -> str:
    """`text` as a Lua string literal."""
    escaped = re.sub(r'["\\]', r"\\\g<0>", text)
    return '"' + re.sub(r"[\x00-\x1f\x7f]", lambda found: f"\\{ord(found[0]):03}", escaped) + '"'
