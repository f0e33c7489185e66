"""A whole frame of the game."""

from __future__ import annotations

import math
from functools import lru_cache

from PIL import Image

from muimine.apps.cursormaze import panels
from muimine.apps.cursormaze.attempt import RETURN_RADIUS, SETTLING, Attempt, Phase
from muimine.apps.cursormaze.game import MazeGame
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.paint import maze, outdoors
from muimine.apps.cursormaze.paint.brushes import (
    BRASS,
    CHROME,
    FIRE,
    GOLD,
    ICE,
    INK,
    WHITE,
    bevel,
    copper,
    heading,
    keep_words,
    pen,
    rgb,
    stamp,
    write,
    write_centred,
)
from muimine.apps.cursormaze.panels import LINE_HEIGHT, PADDING, MessageBox, StageButton, clock_text
from muimine.apps.cursormaze.run import Run
from muimine.apps.cursormaze.scenes import BAR_HEIGHT, STAGE, Title, Victory
from muimine.i18n import right_to_left, tr, tr_name
from muimine.mui.theme import own_font
from muimine.mui.theme.own_font import OWN_FONT

_BOARD = Box(44, 92, 512, 170)  # The title's instructions and best times.
_THUMBNAIL = 200
_ALARM = Box(204, -2, 288, 32)
_ALARM_SECONDS = 2.5
_DIGIT_WIDTH = 16
_DIGITS = (0xFFF, 0xFFF, 0xBDF, 0x6AF)


def paint(game: MazeGame, now: float, pressed: StageButton | None = None) -> Image.Image:
    scene = game.scene
    if isinstance(scene, Title):
        image = _title(game, now - scene.since)
    elif isinstance(scene, Victory):
        image = outdoors.freedom(scene, now)
        _wavy(image, heading(tr("Congratulations!"), 4, BRASS), 52, now - scene.since)
    else:
        image = _maze(game, scene)
    if panel := panels.panel(game):
        _panel(image, panel, lost=isinstance(scene, Attempt) and scene.phase is Phase.OVER)
    for button in panels.buttons(game):
        lit = game.pointer is not None and button.box.holds(game.pointer)
        _button(image, button, lit, pressed=lit and button == pressed)
    # Whatever the player must find or steer goes on top.
    if isinstance(scene, Victory):
        outdoors.balloon(image, scene, now)
    elif isinstance(scene, Attempt):
        _markers(image, game, scene, now)
    return image


def moving_parts(game: MazeGame) -> list[Box]:
    """All that changes during a run. If the list is empty or its length changes, anything may.

    Copying pixels to the window costs more than drawing them, when there is no graphics card.
    """
    if not (isinstance(game.scene, Attempt) and game.running):
        return []
    run = game.scene.run
    boxes = [box.moved(0, BAR_HEIGHT) for box in maze.moving_parts(run)]
    digits = _DIGIT_WIDTH * (len(clock_text(run.time)) + 1)
    boxes.append(Box(STAGE.right - digits, 0, digits, BAR_HEIGHT))
    return boxes if _alarm(run) is None else [*boxes, _ALARM]


def _alarm(run: Run) -> float | None:
    """For how long the trap has been announced, if it still is."""
    if run.sprung_at is None or run.time - run.sprung_at > _ALARM_SECONDS:
        return None
    return run.time - run.sprung_at


def _title(game: MazeGame, time: float) -> Image.Image:
    image = outdoors.prison_sky(time)
    outdoors.bouncing_shapes(image, time)
    _wavy(image, heading(tr("Cursor Maze"), 6, CHROME), 46, time)
    room = int(_BOARD.width) - _THUMBNAIL - 4 * PADDING
    paragraphs = [OWN_FONT.wrap(text, room) for text in panels.instructions()]
    lines = sum(map(len, paragraphs))
    board = _BOARD._replace(height=max(_BOARD.height, (lines + 1) * own_font.HEIGHT + PADDING))
    _glass(image, board)
    gap = (board.height - lines * own_font.HEIGHT) // (len(paragraphs) + 1)
    y, mirrored = board.y, right_to_left()
    bullet = board.x + PADDING + (room + PADDING - 3) * mirrored
    for paragraph in paragraphs:
        y += gap
        pen(image).rectangle(Box(bullet, y + 4, 5, 5).pixels(), rgb(0x6BF))
        for line in paragraph:
            x = (
                bullet - PADDING + 3 - own_font.text_width(line)
                if mirrored
                else bullet + PADDING + 2
            )
            write(image, line, x, y)
            y += own_font.HEIGHT
    _course_card(image, game, board.right - PADDING - _THUMBNAIL, board.y + 5)
    return image


def _course_card(image: Image.Image, game: MazeGame, x: float, y: float) -> None:
    write_centred(image, tr_name(game.course.name), x + _THUMBNAIL // 2, y, WHITE)
    thumbnail = maze.thumbnail(game.course, _THUMBNAIL)
    frame = Box(x, y + 16, *thumbnail.size)
    image.paste(thumbnail, frame.pixels()[:2])
    bevel(image, frame.grown(1), INK, ICE)
    for start, seconds in enumerate(game.best_times):
        left, top = x + start % 3 * 68, frame.bottom + 5 + start // 3 * LINE_HEIGHT
        pen(image).rounded_rectangle(Box(left, top, 12, 13).pixels(), 3, WHITE)
        image.paste(rgb(0x14A), (round(left) + 2, round(top)), own_font.text_mask(str(start + 1)))
        write(image, clock_text(seconds), left + 16, top, ICE)


def _wavy(image: Image.Image, sprite: Image.Image, middle: int, time: float) -> None:
    """Centred, with a ripple running along it as in a demo's scrolling text."""
    left, top = (image.width - sprite.width) // 2, middle - sprite.height // 2
    for x in range(0, sprite.width, 4):
        strip = sprite.crop((x, 0, x + 4, sprite.height))
        image.paste(strip, (left + x, top + round(4 * math.sin(x / 70 - 2.5 * time))), strip)
    keep_words(image, sprite, Vector(left, top))


def _maze(game: MazeGame, attempt: Attempt) -> Image.Image:
    run = attempt.run
    image = Image.new("RGB", (int(STAGE.width), int(STAGE.height)))
    floor = maze.picture(run, attempt.start)
    if attempt.phase in (Phase.PAUSED, Phase.OVER):
        pen(floor).rectangle((0, 0, *floor.size), (*INK, 90))
    if attempt.phase is Phase.OVER:
        maze.crash(floor, run.place)
    image.paste(floor, (0, BAR_HEIGHT))
    image.paste(_gradient(image.width, BAR_HEIGHT, (0x36C, 0x139, 0x015, 0x002)))
    write(image, tr_name(game.course.name), 8, 2)
    # i18n: Beside the maze's timer. {seconds} is the best time, such as 21.40.
    best = tr("Best: {seconds}", seconds=clock_text(game.best_times[attempt.start]))
    write(image, best, 8, 15, ICE)
    if (alarm := _alarm(run)) is not None:
        colours = BRASS if int(alarm * 5) % 2 else FIRE
        stamp(image, heading(tr("It's a Trap!"), 2, colours, _ALARM.width - 8), _ALARM.centre)
    # At this size the stroke through a zero makes it look like an eight.
    for place, digit in enumerate(reversed(clock_text(run.time).replace("0", "O"))):
        stamp(
            image, heading(digit, 2, _DIGITS), Vector(STAGE.right - 14 - _DIGIT_WIDTH * place, 14)
        )
    return image


def _markers(image: Image.Image, game: MazeGame, attempt: Attempt, now: float) -> None:
    place = Vector(attempt.run.place.x, attempt.run.place.y + BAR_HEIGHT)
    pads = [pad.moved(0, BAR_HEIGHT) for pad in game.course.pads]
    if attempt.phase is Phase.OVER:
        pointed_at = game.pad_at(game.pointer) if game.pointer else None
        for start, pad in enumerate(pads):
            maze.pad(image, pad, start + 1, lit=start == pointed_at)
        return
    if attempt.begun:
        maze.player(image, place)
    else:
        maze.pad(image, pads[attempt.start], attempt.start + 1)
    if attempt.phase is Phase.WAITING:
        settled = 0 if attempt.arrived is None else min((now - attempt.arrived) / SETTLING, 1)
        maze.ring(image, place, (RETURN_RADIUS if attempt.begun else 11) + 9 * (1 - settled))


def _panel(image: Image.Image, panel: MessageBox, lost: bool) -> None:
    box, y = panel.box, panel.box.y + PADDING
    _glass(image, box)
    if panel.heading:
        sprite = heading(panel.heading, 2, FIRE if lost else _DIGITS, box.width)
        stamp(image, sprite, Vector(box.centre.x, y + 11))
        y += panels.HEADING_HEIGHT
    for n, line in enumerate(panel.lines):
        colour = GOLD if lost and n == 0 else WHITE
        write_centred(image, line, box.centre.x, y + n * LINE_HEIGHT, colour)


def _glass(image: Image.Image, box: Box) -> None:
    pen(image).rectangle(box.moved(4, 4).pixels(), (*INK, 70))
    pen(image).rectangle(box.pixels(), (0, 25, 110, 200))
    bevel(image, box, INK, INK)
    bevel(image, box.grown(-1), WHITE, rgb(0x59E))
    bevel(image, box.grown(-2), rgb(0x59E), rgb(0x25B))


def _button(image: Image.Image, button: StageButton, lit: bool, pressed: bool) -> None:
    box = button.box
    stops = (0x9DF, 0x4AF, 0x27E, 0x39F) if lit else (0x6AF, 0x26E, 0x14B, 0x25D)
    face = _gradient(int(box.width), int(box.height), stops[::-1] if pressed else stops)
    image.paste(face, box.pixels()[:2])
    bevel(image, box.grown(1), INK, INK)
    bevel(image, box, *((rgb(0x027), WHITE) if pressed else (WHITE, rgb(0x027))))
    centre = box.moved(pressed, pressed).centre
    if box.height > 2 * own_font.HEIGHT:
        stamp(image, heading(button.label, 2, _DIGITS), centre._replace(y=centre.y - 1))
    else:
        write_centred(image, button.label, centre.x, math.floor(centre.y) - 7, WHITE)


@lru_cache(maxsize=16)
def _gradient(width: int, height: int, stops: tuple[int, ...]) -> Image.Image:
    return copper((width, height), stops)
