"""What each scene says, and where its words and buttons go."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from muimine.apps.cursormaze.attempt import Attempt, Phase
from muimine.apps.cursormaze.game import ButtonAction, MazeGame
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.run import Ending
from muimine.apps.cursormaze.scenes import BAR_HEIGHT, STAGE, Title, Victory
from muimine.i18n import right_to_left, tr, tr_number
from muimine.mui.theme import own_font
from muimine.mui.theme.own_font import OWN_FONT

PADDING = 10
HEADING_HEIGHT = 30
LINE_HEIGHT = own_font.HEIGHT + 1
_BUTTON_HEIGHT = 21
_TEXT_WIDTH = 256


class StageButton(NamedTuple):
    """A button that is painted on Cursor Maze's stage."""

    label: str
    action: ButtonAction
    box: Box


class MessageBox(NamedTuple):
    """Words and buttons that are painted over the maze."""

    box: Box
    heading: str
    lines: list[str]
    buttons: list[StageButton]  # The first is the one that Return presses.


def buttons(game: MazeGame) -> list[StageButton]:
    if isinstance(game.scene, Title):
        label = tr("Start")
        width = max(2 * own_font.text_width(label) + 40, 140)
        return [
            StageButton(
                label, ButtonAction.START, Box.around(Vector(STAGE.centre.x, 305), width, 34)
            )
        ]
    shown = panel(game)
    return shown.buttons if shown else []


def panel(game: MazeGame) -> MessageBox | None:
    scene = game.scene
    if isinstance(scene, Victory):
        return _congratulations(scene)
    if isinstance(scene, Title) or game.moving:
        return None
    avoid = [Box.around(scene.run.place, 44, 44)]
    if scene.phase is Phase.OVER:
        avoid += 2 * [pad.grown(4) for pad in game.course.pads]  # These matter twice as much.
    return _laid_out(*_notice(scene), tuple(box.moved(0, BAR_HEIGHT) for box in avoid))


def instructions() -> list[str]:
    return [
        tr("Lead the pointer from the white pad to the exit."),
        tr("Keep off the walls, out of the light and away from all that moves."),
        tr("Or steer with the arrow keys. Shift slows you down and Space pauses."),
    ]


def clock_text(seconds: float | None) -> str:
    return tr_number("-.--" if seconds is None else f"{math.floor(seconds * 100 + 1e-6) / 100:.2f}")


def _notice(attempt: Attempt) -> tuple[str, list[str], dict[ButtonAction, str]]:
    menu = {ButtonAction.MENU: tr("Menu")}
    if attempt.run.ending:
        advice = tr("Click a start point, or type its number.")
        choices = {ButtonAction.RETRY: tr("Try again")} | menu
        return tr("Game Over"), [_cause(attempt.run.ending), advice], choices
    if attempt.phase is Phase.PAUSED:
        return tr("Paused"), [], {ButtonAction.CONTINUE: tr("Continue")} | menu
    if attempt.begun:
        return "", [tr("Bring the pointer back to the ring, or press an arrow key.")], {}
    return "", [tr("Rest the pointer on the white pad, or press an arrow key.")], {}


def _cause(ending: Ending) -> str:
    if ending is Ending.WALL:
        return tr("You touched a wall.")
    if ending is Ending.OBSTACLE:
        return tr("An obstacle hit you.")
    return tr("The guards saw you.")


def _congratulations(victory: Victory) -> MessageBox:
    # i18n: {seconds} is a time such as 21.40.
    lines = [tr("You escaped in {seconds} seconds.", seconds=clock_text(victory.seconds))]
    if victory.is_best:
        lines.append(tr("That is a new best time!"))
    lines.append(tr("The arrow keys fly the balloon."))
    choices = {ButtonAction.RETRY: tr("Play again"), ButtonAction.MENU: tr("Menu")}
    if victory.next_course:
        # i18n: A button, after a win: go on to another maze.
        choices = {ButtonAction.NEXT_COURSE: tr("Next course")} | choices
    return _laid_out("", lines, choices, ())


def _laid_out(
    heading: str, texts: list[str], choices: dict[ButtonAction, str], avoid: tuple[Box, ...]
) -> MessageBox:
    button_width = max(map(own_font.text_width, choices.values()), default=0) + 2 * PADDING
    row_width = len(choices) * (button_width + PADDING) - PADDING
    room = max(_TEXT_WIDTH, row_width, min(2 * own_font.text_width(heading), 480))
    lines = [line for text in texts for line in OWN_FONT.wrap(text, room)]
    height = len(lines) * LINE_HEIGHT + (HEADING_HEIGHT if heading else 0)
    height += _BUTTON_HEIGHT + 6 if choices else 0
    box = _clear_place(room + 2 * PADDING, height + 2 * PADDING, avoid)
    left, top = box.centre.x - row_width // 2, box.bottom - PADDING - _BUTTON_HEIGHT
    first = Box(left, top, button_width, _BUTTON_HEIGHT)
    places = sorted(range(len(choices)), reverse=right_to_left())
    row = [
        StageButton(label, action, first.moved(n * (button_width + PADDING), 0))
        for n, (action, label) in zip(places, choices.items(), strict=True)
    ]
    return MessageBox(box, heading, lines, row)


@lru_cache(maxsize=8)
def _clear_place(width: int, height: int, avoid: tuple[Box, ...]) -> Box:
    """As near the middle of the stage as can be, while covering the least of `avoid`."""
    middle = Box((STAGE.width - width) // 2, (STAGE.height - height) // 2, width, height)
    places = [
        Box(x, y, width, height)
        for x in range(4, int(STAGE.right) - width, 8)
        for y in range(BAR_HEIGHT + 4, int(STAGE.bottom) - height, 8)
    ]
    return min(
        [middle, *places],
        key=lambda box: (sum(map(box.overlaps, avoid)), math.dist(box.centre, middle.centre)),
    )
