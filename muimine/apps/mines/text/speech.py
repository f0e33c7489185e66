"""What the text game says under its field."""

from __future__ import annotations

from collections.abc import Sequence

from muimine.apps.mines.keys.names import naming_key, with_step_key
from muimine.apps.mines.text import field
from muimine.i18n import tr
from muimine.play.table import Table
from muimine.store.keymap import Keymap
from muimine.textui.page import BOLD, PLAIN, Line, paragraph


def speech(
    table: Table, keymap: Keymap, remarks: Sequence[str], attended: bool, width: int
) -> list[Line]:
    """A pause is mentioned only while the game is `attended`: in sight, and under no panel."""
    assistant = table.assistant
    shown, step = assistant.shown, assistant.step
    place = f"{step}/{len(assistant.advice.steps)}  " if step and assistant.advice else ""
    sayings = [
        *((remark, BOLD) for remark in remarks),
        (table.match.paused and attended and _paused(keymap), BOLD),
        (shown and place + with_step_key(shown.text, keymap, capital=False), PLAIN),
        *((line, PLAIN) for line in table.summary if not step),
        (not step and table.figures_line, PLAIN),
        (_odds_legend(table), PLAIN),
    ]
    return [line for text, style in sayings if text for line in paragraph(text, width, style)]


def _paused(keymap: Keymap) -> str:
    if keymap.command("space") == "open":
        return tr("Paused. Press Space to go on.")
    return naming_key(keymap, "pause", tr("Paused"), capital=False) or tr("Paused")


def _odds_legend(table: Table) -> str | None:
    match, odds = table.match, table.assistant.odds
    if not table.assistant.showing_odds or match.game.over or match.paused:
        return None
    distant = field.distant_percent(match.game, odds) if odds else None
    legend = tr("The chance of a mine is shown in per cent.")
    if distant is None:
        return legend
    # i18n: {percent} is the chance of a mine in each cell that shows no figure, such as 19.
    return f"{legend} " + tr("In the other cells it is {percent}.", percent=distant)
