"""The text minesweeper's panels: what each says, and what its choices do."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from muimine.content.levels import title
from muimine.i18n import tr, tr_name
from muimine.mines.field import FirstClick
from muimine.mines.level import Level
from muimine.play.table import Table
from muimine.store.times import MAX_NAME, BestTimes, NewBest, seconds_text
from muimine.text import columns, pad, wrap
from muimine.textui.page import BOLD, KEY, PLAIN, SELECTED, Line, Phrase, paragraph
from muimine.textui.panels import Menu, MenuEntry, Panel, Prompt, Reader


def keys() -> Panel:
    meanings = [
        ("h j k l  a s w d  4 2 8 6", tr("Move (the arrows work too)")),
        (f"g  {tr('Space, Return')}", tr("Step on a cell, or all round a number")),
        ("f  0", tr("Flag")),
        ("n  N  m  M", "10x10/15  15x15/33  20x20/60  30x20/90"),
        ("b", tr("Start New Game")),
        ("R", tr("Play This Board Again")),
        ("L", tr("Levels")),
        ("u", tr("Undo")),
        ("U", tr("Redo")),
        ("p", tr("Pause")),
        ("H  W", tr("Hint; explain a cell")),
        ("o", tr("Probabilities")),
        ("G", tr("Ghost")),
        ("t", tr("Best times")),
        ("c", tr("Game code")),
        ("O", tr("Options")),
        ("r", tr("Redraw")),
        ("q", tr("Quit")),
    ]

    def compose(width: int) -> list[Line]:
        left = min(width // 2, 2 + max(columns(names) for names, _ in meanings))
        lines: list[Line] = []
        for names, meaning in meanings:
            rows = zip_longest(wrap(names, left - 1), wrap(meaning, width - left), fillvalue="")
            lines += ([Phrase(pad(name, left), KEY), Phrase(words)] for name, words in rows)
        mouse = tr("With the mouse, the left button steps and the right button flags.")
        return [*lines, [], *paragraph(mouse, width)]

    return Reader(tr("Keys"), compose)


def levels(table: Table, levels: Sequence[Level]) -> Panel:
    width = max(columns(tr_name(level.name)) for level in levels)
    choices = [
        MenuEntry(
            f"{pad(tr_name(name), width)}  {size}",
            size == table.match.record.size,
            partial(table.dealer.new_game, size),
        )
        for name, size in levels
    ]
    return Menu(tr("Levels"), choices)


def options(table: Table) -> Panel:
    settings = table.preferences.settings
    names = {
        FirstClick.ANY: tr("First Click: Any"),
        FirstClick.SAFE: tr("First Click: Safe"),
        FirstClick.OPENING: tr("First Click: Opening"),
        FirstClick.NO_GUESS: tr("First Click: No Guess"),
    }
    rules = [
        MenuEntry(
            name, rule is settings.first_click, partial(table.preferences.change, first_click=rule)
        )
        for rule, name in names.items()
    ]
    toggle = partial(table.preferences.change, marks=not settings.marks)
    marks = MenuEntry(tr("Question Marks"), settings.marks, toggle)
    return Menu(tr("Options"), rules, [marks])


def name_prompt(table: Table, best: NewBest) -> Panel:
    take = partial(table.name_best, best.entry_id)
    return Prompt(
        tr("A New Best Time"),
        tr("What is your name?"),
        table.preferences.settings.player,
        MAX_NAME,
        take,
    )


def best_times(
    table: Table, times: BestTimes, levels: Sequence[Level], new: NewBest | None = None
) -> Panel:
    """Every table that holds a time, beginning with the one for this game."""
    record = table.match.record
    current = record.size, record.rule is FirstClick.NO_GUESS

    def compose(width: int) -> list[Line]:
        lines: list[Line] = []
        for size, no_guess, _ in sorted(times.tables(), key=lambda key: key[:2] != current):
            name = f"{title(size, levels)} {size}"
            # i18n: {level} is a level's name; No Guess is the first-click rule.
            heading = tr("{level}, No Guess", level=name) if no_guess else name
            lines += [[], *paragraph(heading, width, BOLD)]
            for rank, entry in enumerate(times.table(size, no_guess), 1):
                style = SELECTED if new and new.entry_id == entry.id else PLAIN
                text = f"{rank}. {seconds_text(entry.ms):>7}  {entry.name}"
                lines += paragraph(text, width, style)
        return lines[1:] or paragraph(tr("There are no best times yet."), width)

    return Reader(tr("Best times"), compose)


def warning(text: str) -> Panel:
    return Reader("MUIMine", partial(paragraph, text))
