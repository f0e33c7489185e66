"""Taking in boards and positions from a file or the clipboard, and copying the game to share."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.game_window import GameWindow
from muimine.errors import Problem, blaming
from muimine.formats.boards.position import WrittenPosition, write_position
from muimine.formats.boards.shared import SharedBoard
from muimine.i18n import tr
from muimine.mines.field import Field
from muimine.mines.grid import Cell
from muimine.text import sentences, shorten
from muimine.timers import Job

_LONGEST_CODE = 64


def use_of(game: GameWindow, board: SharedBoard) -> Job:
    """A position is studied, and a board is played. This part is slow; it returns the rest.

    Where there are both, the position comes first, unless its game has not begun or is won.
    """
    field, start, position = board
    play = partial(_play, game, field, start) if field else None
    if play and not (position and _is_in_mid_game(position)):
        return play
    assert position
    from muimine.apps.mines.study.window import show_study
    from muimine.play.positions import analyse_written

    analysis = analyse_written(position)
    if not analysis.position.opened:
        raise Problem(tr("No cell is open in this position, so there is nothing to study."))
    analysis.probability(Cell(0, 0))  # The first look-up is slow, and must not fall to drawing.
    return partial(show_study, game.app, game.table, analysis, play)


def paste(game: GameWindow) -> None:
    """Take a game code, a board or a position from the clipboard."""
    from muimine.content.replays import read_pasted

    text = game.screen.clipboard.read()

    def read() -> Job:
        # i18n: Stands where a file's name would, before what is wrong with a pasted text.
        with blaming(tr("Clipboard")):
            board = read_pasted(text)
            return use_of(game, board) if board else partial(_play_code, game, text)

    game.notices.with_progress(tr("Paste"), read, lambda use: use())


def copy_position(game: GameWindow) -> None:
    game.screen.clipboard.write(write_position(game.table.match.game))
    # i18n: After Copy Position. The text holds what the player sees, and no hidden mine.
    game.notices.show_note(tr("Copied the position, without what is still hidden."))


def copy_code(game: GameWindow) -> None:
    if code := game.table.dealer.game_code():
        game.screen.clipboard.write(code)
        # i18n: {code} is a game code: letters and digits that stand for a board.
        game.notices.show_note(tr("Copied: {code}", code=shorten(code, _LONGEST_CODE)))


def copy_daily_result(game: GameWindow) -> None:
    if result := game.table.daily_result():
        game.screen.clipboard.write(result)
        game.notices.show_note(tr("Copied: {code}", code=sentences(*result.splitlines())))
    else:
        game.notices.show_note(tr("You have not tried this daily board yet."))


def _is_in_mid_game(position: WrittenPosition) -> bool:
    cells = "".join(position.rows)
    return position.mines < cells.count("#") + cells.count("F") < len(cells)


def _play(game: GameWindow, field: Field, start: Cell | None) -> None:
    game.come_forward()
    game.table.dealer.play_field(field, start)


def _play_code(game: GameWindow, text: str) -> None:
    game.come_forward()
    try:
        game.table.dealer.play_code(text)
    except Problem as problem:
        game.notices.tell(str(problem))
