"""Making sense of what is typed. Only the applications' commands exist: no program is ever run."""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

from muimine.content import paths
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.textui.arguments import ArgumentReader, Syntax
from muimine.textui.commands import Command, Outcome
from muimine.textui.tables import table_lines

# Not shlex, to which the backslashes in a Windows path would be escapes.
_WORD = re.compile(r'"([^"]*)"?|(\S+)')


class Exit(Exception):
    """The user has asked for the Shell to close."""


class Completions(NamedTuple):
    """The words that could stand from `start` to the end of a line."""

    start: int
    words: list[str]


class Interpreter:
    """Knows the commands that it is given, and its own `help` and `exit`."""

    def __init__(self, commands: Sequence[Command]) -> None:
        # i18n: What the Shell's help command does.
        about = tr("List the commands, or explain one.")
        syntax = Syntax("help", about, ("help", "help chasemaze"), _add_topic)
        leave = Syntax("exit", tr("Close this window."), (), lambda _: None)
        own = Command(syntax, self._help, lambda _: self._commands), Command(leave, _exit)
        self._commands = {command.syntax.name: command for command in (*commands, *own)}

    def command(self, name: str) -> Command:
        """As on the Amiga, the letter case does not matter."""
        if command := self._commands.get(name.casefold()):
            return command
        # i18n: {name} is what the user typed; {commands} is a list of names.
        raise Problem(
            tr(
                "There is no command called {name}. The commands are: {commands}.",
                name=name,
                commands=", ".join(self._commands),
            )
        )

    def run(self, line: str) -> Outcome:
        """As `Command.run`, for a whole line."""
        words = _words(line)
        if not words:
            return []
        command, said = self.command(words[0]), list[str]()
        reader = _reader(command.syntax)
        reader.write = said.append
        try:
            options = reader.parse_args(words[1:])
        except SystemExit:  # It has given its help, or its complaint.
            return "".join(said).splitlines()
        return command.run(options)

    def complete(self, line: str) -> Completions:
        last = [found for found in _WORD.finditer(line) if found.end() == len(line)]
        start = last[0].start() if last else len(line)
        begun, before = line[start:].strip('"').casefold(), _words(line[:start])
        offered = self._offered(before) if before else self._commands
        return Completions(start, [word for word in offered if word.casefold().startswith(begun)])

    def _offered(self, before: Sequence[str]) -> list[str]:
        if not (command := self._commands.get(before[0].casefold())):
            return []
        options = _reader(command.syntax).options()
        values = [*options.get(before[-1], ()), *command.values(before[-1])]
        return values or sorted(options)

    def _help(self, options: Namespace) -> list[str]:
        if options.command:
            return _reader(self.command(options.command).syntax).format_help().splitlines()
        rows = [(name, command.syntax.description) for name, command in self._commands.items()]
        # i18n: In the Shell. Tab, Up and Down are keys.
        keys = tr("Tab completes a word, and Up and Down bring back earlier lines.")
        return [*table_lines(rows), "", keys]


def quoted(word: str) -> str:
    return f'"{word}"' if " " in word else word


def _words(line: str) -> list[str]:
    """The manual writes `muimine` before each command, so that may be typed too."""
    words = [_at_home(found[2]) if found[2] else found[1] for found in _WORD.finditer(line)]
    return words[1:] if words[:1] == ["muimine"] else words


def _at_home(word: str) -> str:
    return str(paths.expanded(word)) if word.startswith("~") else word


def _reader(syntax: Syntax) -> ArgumentReader:
    examples = [example for example in syntax.examples if ">" not in example]  # No redirection.
    reader = ArgumentReader(syntax.name, syntax.description, examples)
    syntax.add_options(reader)
    return reader


def _exit(_: Namespace) -> Outcome:
    raise Exit


def _add_topic(reader: ArgumentReader) -> None:
    reader.add_argument("command", metavar="COMMAND", nargs="?")
