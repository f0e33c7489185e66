"""Runs a stranger's Lua script and copies what it returns into plain Python data.

A table with keys 1 to n (or with none) becomes a list, and one with string keys a dict.
"""

from __future__ import annotations

import math
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache
from io import BytesIO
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
_CPU_SECONDS = 0.5  # Five times what a million plain steps take, so a slow machine gets them too.
_PACK_SECONDS = 0.75
_PLAIN_SECONDS = 0.002  # Twenty times what a usual skin.lua takes.
_READ_BYTES = 256
_HOOK_EVERY = 10  # One instruction can compare megabytes, so the clock is read often.
_MAX_REPEATS = 65_536
_MAX_VALUES = 20_000
_MAX_DEPTH = 16
_MAX_TEXT = 1 * MB
_MAX_COMPLAINT = 300
_NO_MEMORY = b"not enough memory"
_STRING = r""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""


class SharedTimeSpent(Problem):
    """A script was stopped early, because others of its pack had used up the time."""


class SharedTime:
    """The processor time that the scripts of one pack have between them.

    When it is spent, each still gets enough for a plain script, until as much again has gone.
    """

    def __init__(self, pack: Path | None = None) -> None:
        self._pack = pack
        self._used = 0.0

    @contextmanager
    def turn(self) -> Iterator[float]:
        """Gives the seconds that one script may take, and counts what it took."""
        if self._used > 2 * _PACK_SECONDS:
            raise self.spent()
        began = time.thread_time()
        try:
            yield min(max(_PACK_SECONDS - self._used, _PLAIN_SECONDS), _CPU_SECONDS)
        finally:
            self._used += time.thread_time() - began

    def spent(self) -> SharedTimeSpent:
        cause = tr("The scripts of this pack ran for too long, and some were stopped.")
        return SharedTimeSpent(cause, file=self._pack)


def run_file(path: Path) -> Data:
    with blaming(path):
        return run_script(read_limited(path, SCRIPT_LIMIT))


def run_script(source: bytes, shared: SharedTime | None = None, today: date | None = None) -> Data:
    """With `today`, the script can read that date."""
    from lupa import lua54  # By name: plain `lupa` would pick whichever Lua is newest.

    script = _tidied(decode_text(source))
    runtime = lua54.LuaRuntime(
        encoding=None,
        register_eval=False,
        register_builtins=False,
        attribute_filter=_refuse_attribute,
        max_memory=_MEMORY,
    )
    run, finish = runtime.execute(_lua_half(), _MAX_REPEATS, *_date_parts(today))
    shared = shared or SharedTime()
    with shared.turn() as seconds:
        meter = _Meter(script.encode(), seconds)
        try:
            finished, result = run(meter.read, meter.hook, _HOOK_EVERY)
            if finished:
                return _Copier(lua54.lua_type, meter).copy(result, depth=0)
            if isinstance(result, BaseException):  # The meter's, or Ctrl-C while it ran.
                raise result
        except _TooLong:
            result = _TooLong
        except lua54.LuaMemoryError:
            result = _NO_MEMORY
    runtime.set_max_memory(0)  # The script may have left none to find its line with.
    line = finish()
    if result is _TooLong and seconds < _CPU_SECONDS and meter.steps <= _STEPS:
        raise shared.spent()
    raise _failure(result, line, script)


def _date_parts(day: date | None) -> tuple[int, ...]:
    return (day.year, day.month, day.day, day.isoweekday()) if day else ()


def _tidied(script: str) -> str:
    if "\xa0" in script:  # Code copied from a web page is often indented with no-break spaces.
        script = re.sub(f"({_STRING})|\xa0", lambda found: found[1] or " ", script)
    return re.sub(r"\A#.*", "", script)  # As Lua skips a file's `#!` line.


@cache
def _lua_half() -> bytes:
    return Path(__file__).with_suffix(".lua").read_bytes()


class _TooLong(Exception):
    """Raised through Lua, which ends the script, or its compiling."""


class _Meter:
    """What Lua calls as it works. Were these written in Lua, they would use the script's steps."""

    def __init__(self, script: bytes, seconds: float) -> None:
        self.steps = 0
        self._source = BytesIO(script)
        self._wall_deadline = time.perf_counter() + seconds
        self._cpu_deadline = time.thread_time() + seconds

    def read(self) -> bytes:
        """A little source at a time. No hook fires in the compiler, which can take seconds."""
        self.check_clock()
        return self._source.read(_READ_BYTES)

    def hook(self, _event: bytes, _line: None) -> None:
        self.steps += _HOOK_EVERY
        if self.steps > _STEPS:
            raise _TooLong
        self.check_clock()

    def check_clock(self) -> None:
        """CPU time decides, so a busy machine fails no script. The cheap clock is asked first."""
        if time.perf_counter() > self._wall_deadline and time.thread_time() > self._cpu_deadline:
            raise _TooLong


def _refuse_attribute(*_: object) -> NoReturn:
    raise AttributeError


def _failure(complaint: object, line: int | None, script: str) -> Problem:
    if complaint is _TooLong:
        return Problem(tr("The script ran for too long and was stopped."), line=line)
    if complaint == _NO_MEMORY:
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

    def __init__(self, lua_type: Any, meter: _Meter) -> None:
        self._lua_type = lua_type
        self._meter = meter
        self._values = 0
        self._text = 0

    def copy(self, value: Any, depth: int) -> Data:
        self._meter.check_clock()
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
