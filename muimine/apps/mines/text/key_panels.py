"""The text game's panels about keys: the list of those in force, and the one that changes them."""

from __future__ import annotations

from itertools import zip_longest

from muimine.apps.mines.keys.names import command_names, key_name, taken_from
from muimine.apps.mines.text.boards import key_boards
from muimine.apps.mines.text.keys import BOARD_COMMANDS, terminal_keymap, word_for
from muimine.i18n import tr
from muimine.store.keymap import Keymap
from muimine.store.preferences import Preferences
from muimine.store.settings import Settings
from muimine.text import columns, pad, shorten, without_hot_key, wrap
from muimine.textui.events import Input, SpecialKey
from muimine.textui.page import (
    BOLD,
    KEY,
    PLAIN,
    SELECTED,
    Line,
    Page,
    Phrase,
    fitting,
    key_hint,
    paragraph,
)
from muimine.textui.panels import Panel, Reader, list_step

_WAYS = "left", "down", "up", "right"
_WIDEST = 66


def keys_in_force(settings: Settings) -> Panel:
    keymap, names = terminal_keymap(settings.terminal_keys), command_names()

    def row(command: str) -> tuple[str, str]:
        return _listed(keymap, command), names[command]

    def changed(*commands: str) -> list[tuple[str, str]]:
        return [] if keymap.is_default(*commands) else [*map(row, commands)]

    moves = "h j k l  a s w d  4 2 8 6", tr("Move (the arrows work too)")
    meanings = [
        *(changed(*_WAYS) or [moves]),
        *changed(*(f"jump_{way}" for way in _WAYS)),
        (_listed(keymap, "open"), tr("Step on a cell, or all round a number")),
        (_listed(keymap, "flag"), tr("Flag")),
        (
            _listed(keymap, *BOARD_COMMANDS),
            "  ".join(
                str(board.size)
                for board, command in zip(key_boards(), BOARD_COMMANDS, strict=True)
                if keymap.keys[command]
            ),
        ),
        *map(row, ("new", "new_when_over", "retry", "levels", "pause")),
        (_listed(keymap, "undo", "redo"), f"{names['undo']}; {names['redo']}"),
        (_listed(keymap, "hint", "explain"), tr("Hint; explain a cell")),
        *changed("step_back", "step_on"),
        *map(row, ("odds", "ghost")),
        (_listed(keymap, "review", "times"), f"{names['review']}; {names['times']}"),
        # i18n: In a list of keys, beside two of them: what each copies.
        (_listed(keymap, "code", "position"), tr("Game code or daily result; position")),
        *map(row, ("options", "redraw", "quit")),
    ]
    mouse = tr("With the mouse, the left button steps and the right button flags.")

    def compose(width: int) -> list[Line]:
        left = min(width // 2, 2 + max(columns(keys) for keys, _ in meanings))
        lines: list[Line] = []
        for keys, meaning in (each for each in meanings if each[0]):
            rows = zip_longest(wrap(keys, left - 1), wrap(meaning, width - left), fillvalue="")
            lines += ([Phrase(pad(name, left), KEY), Phrase(words)] for name, words in rows)
        swapped = f"(*) {tr('Swap the buttons')}"
        return [*lines, [], *paragraph(swapped if settings.swap_buttons else mouse, width)]

    return Reader(tr("Keys"), compose)


class KeyChanger(Panel):
    """A list of every command with its keys, and a last row that brings back the defaults.

    Each change is saved at once. Its own keys are fixed, so that no change can make it unusable.
    """

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(tr("Keys"))
        self._preferences = preferences
        self._commands = list(self._keymap.keys)
        self._at = self._top = 0
        self._kept: list[str] | None = None
        """While a key is awaited, those that the command will keep beside it."""
        self._message = ""

    def handle(self, given: Input) -> None:
        kept, self._kept, self._message = self._kept, None, ""
        if kept is not None:
            if given is not SpecialKey.ESCAPE and (key := word_for(given)).strip():
                self._bind(*kept, key)
        elif step := list_step(given):
            self._at = max(0, min(self._at + step, len(self._commands)))
        elif given not in (SpecialKey.ENTER, "+", SpecialKey.BACKSPACE):
            self.close()
        elif self._at == len(self._commands):
            if given is SpecialKey.ENTER:
                self._preferences.change(terminal_keys="")
        elif given is SpecialKey.BACKSPACE:
            self._bind()
        else:
            self._kept = self._keymap.keys[self._commands[self._at]] if given == "+" else []
            self._message = tr("Press a key, or Esc.")

    def draw(self, page: Page) -> None:
        width, names = min(_WIDEST, page.width - 4), command_names()
        left = width * 3 // 5
        texts = [
            pad(shorten(names[command], left - 1), left) + _listed(self._keymap, command)
            for command in self._commands
        ]
        texts.append(without_hot_key(tr("D_efaults")))
        rows = [
            [Phrase(pad(shorten(text, width), width), SELECTED if at == self._at else PLAIN)]
            for at, text in enumerate(texts)
        ]
        hints = [
            key_hint(key_name("backspace"), without_hot_key(tr("_Delete"))),
            key_hint("+", without_hot_key(tr("_Add"))),
            key_hint(key_name("return"), without_hot_key(tr("C_hange"))),
        ]
        foot = (
            [Phrase(shorten(self._message, width), BOLD)]
            if self._message
            else fitting(hints, width)
        )
        room = page.height - 4
        self._top = max(min(self._top, self._at, max(0, len(rows) - room)), self._at + 1 - room)
        page.panel(self.title, [*rows[self._top : self._top + room], [], foot])

    @property
    def _keymap(self) -> Keymap:
        return terminal_keymap(self._preferences.settings.terminal_keys)

    def _bind(self, *keys: str) -> None:
        before = self._keymap
        after = before.binding(self._commands[self._at], *keys)
        self._message = taken_from(before, after, capital=False)
        self._preferences.change(terminal_keys=after.changes)


def _listed(keymap: Keymap, *commands: str) -> str:
    keys = (key for command in commands for key in keymap.keys[command])
    return "  ".join(key_name(key, capital=False) for key in keys)
