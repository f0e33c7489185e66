"""The text minesweeper's panels: what each says, and what its choices do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from muimine.apps.mines.text.key_panels import KeyChanger
from muimine.content.levels import title
from muimine.errors import Problem
from muimine.i18n import tr, tr_name
from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.play.wording import grade_name, with_grade
from muimine.store.times import MAX_NAME, BestTimes, NewBest, seconds_text
from muimine.text import columns, pad
from muimine.textui.page import BOLD, PLAIN, SELECTED, Line, paragraph
from muimine.textui.panels import Menu, MenuEntry, Panel, Prompt, Reader

_LONGEST_SIZE = 24


def levels(table: Table, levels: Sequence[Level], show: Callable[[Panel], None]) -> Panel:
    """`show` opens a further panel."""
    record = table.match.record
    width = max(columns(tr_name(level.name)) for level in levels)
    choices = [
        MenuEntry(
            f"{pad(tr_name(name), width)}  {size}",
            size == record.size and not record.day,
            partial(table.dealer.new_game, size),
        )
        for name, size in levels
    ]
    daily = MenuEntry(tr("Daily Board"), bool(record.day), table.play_daily)
    custom = MenuEntry(tr("Custom") + "...", False, lambda: show(_custom_size(table, show)))
    return Menu(tr("Levels"), [*choices, custom], [daily])


def _custom_size(
    table: Table, show: Callable[[Panel], None], typed: str = "", why: str = ""
) -> Panel:
    """A size that is refused is offered again, under the reason."""
    from muimine.apps.mines.levels.custom_size import read_size, size_question

    def play(text: str) -> None:
        try:
            table.dealer.deal(Request(read_size(text)))
        except Problem as problem:
            show(_custom_size(table, show, text, problem.cause))

    suggestion = typed or str(table.match.record.size)
    return Prompt(tr("Custom"), why or size_question(), suggestion, _LONGEST_SIZE, play)


def options(table: Table, show: Callable[[Panel], None]) -> Panel:
    """`show` opens a further panel."""
    settings = table.preferences.settings
    names = {
        FirstClick.ANY: tr("First Click: Any"),
        FirstClick.SAFE: tr("First Click: Safe"),
        FirstClick.OPENING: tr("First Click: Opening"),
        FirstClick.NO_GUESS: tr("First Click: No Guess"),
    }
    rules = [
        MenuEntry(name, rule is settings.rule, partial(table.dealer.choose_rule, rule))
        for rule, name in names.items()
    ]
    labels = {
        "marks": tr("Question Marks"),
        "auto_flags": tr("Automatic flags"),
        "swap_buttons": tr("Swap the buttons"),
        "dim_numbers": tr("Dim finished numbers"),
        "hide_clock": tr("Hide the clock"),
        "figures": tr("Show figures"),
        "keep_name": tr("Always use my name"),
    }
    switches = [
        MenuEntry(labels[key], on, partial(table.preferences.change, **{key: not on}))
        for key, on in ((key, getattr(settings, key)) for key in labels)
    ]
    keys = MenuEntry(tr("Keys") + "...", False, lambda: show(KeyChanger(table.preferences)))
    grade = MenuEntry(tr("Grade") + "...", False, lambda: show(_grades(table)))
    return Menu(tr("Options"), [grade], rules, switches, [keys])


def _grades(table: Table) -> Panel:
    chosen, choose = table.preferences.settings.grade, table.dealer.choose_grade
    choices = [MenuEntry(grade_name(each), each is chosen, partial(choose, each)) for each in Grade]
    return Menu(tr("Grade"), choices)


def name_prompt(table: Table, best: NewBest, praise: str) -> Panel:
    offered = table.preferences.settings.player

    def take(name: str) -> None:
        table.name_best(best.entry_id, offered if name.isspace() else name)

    return Prompt(
        tr("A New Best Time"),
        f"{praise}\n{tr('What is your name?')}",
        offered,
        MAX_NAME,
        take,
    )


def best_times(
    table: Table, times: BestTimes, levels: Sequence[Level], new: NewBest | None = None
) -> Panel:
    """Every table that holds a time, beginning with the one for this game."""
    current = table.category

    def compose(width: int) -> list[Line]:
        lines: list[Line] = []
        for size, no_guess, grade in sorted(times.tables(), key=lambda key: key != current):
            heading = with_grade(f"{title(size, levels)} {size}", grade, no_guess)
            lines += [[], *paragraph(heading, width, BOLD)]
            for rank, entry in enumerate(times.table(size, no_guess, grade), 1):
                style = SELECTED if new and new.entry_id == entry.id else PLAIN
                text = f"{rank}. {seconds_text(entry.ms):>7}  {entry.name}"
                lines += paragraph(text, width, style)
        return lines[1:] or paragraph(tr("There are no best times yet."), width)

    return Reader(tr("Best times"), compose)


def warning(text: str) -> Panel:
    return Reader("MUIMine", partial(paragraph, text))
