"""The review in the text game."""

import threading

import pytest

from muimine import progress
from muimine.apps.mines.text import review as text_review
from muimine.apps.mines.text.scene import MinesScene
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.play.request import Request
from muimine.text import columns
from muimine.textui.page import Colour, Page
from support.boards import field
from support.slow import wait_until
from support.stores import store
from support.tables import PolledTable

__all__ = ["store"]

# From 2,2 a 1-1 on the right proves 4,1 safe, and the numbers along the top prove 0,0 a mine.
WALL = "*..*. ..... ....* ....."
START, LUCKY, FATAL, SAFE = Cell(2, 2), Cell(4, 0), Cell(0, 0), Cell(4, 1)


class Player:
    def __init__(self, store, *cells, inline=True):
        self.table = PolledTable(store, Request(field=field(WALL)), inline=inline)
        self.scene = MinesScene(self.table)
        for cell in cells:
            self.table.current.act(Action.OPEN, cell)

    def page(self, room=(80, 24)):
        self.table.poll()
        self.scene.draw(page := Page(*room))
        return page

    def press(self, keys=""):
        """Returns what is then on the screen, with its spaces evened out."""
        for key in keys:
            self.scene.receive(key)
            self.table.poll()
        rows = [[" "] * 80 for _ in range(24)]
        for x, y, phrase in self.page().spans:
            rows[y][x : x + len(phrase.text)] = phrase.text
        return " ".join("\n".join(map("".join, rows)).split())


def test_there_is_no_review_until_the_game_is_over(store):
    player = Player(store, START)
    assert player.press() == player.press("v")


def test_it_begins_at_the_fatal_move_with_the_mines_hidden(store):
    player = Player(store, START, LUCKY, FATAL)
    assert "<v> Review" in player.press()
    shown = player.press("v")
    assert "Mistakes 2/2 Accuracy 0.0% [#]# # # 1 " in shown
    assert "2/2 Known mine Logic could have shown that this was a mine." in shown
    assert "*" not in shown
    assert "You cleared" in player.press("q") and not player.scene.finished


def test_the_keys_go_to_other_guesses_and_through_a_proof(store):
    player = Player(store, START, LUCKY, FATAL)
    first = player.press("vh")
    assert "1/2 Needless guess" in first and "# # # #[#]" in first
    green = [(x, y) for x, y, phrase in player.page().spans if phrase.style.paper is Colour.GREEN]
    assert green == [(2 * SAFE.x, 3 + SAFE.y)]
    assert "A1" in player.press(".")
    assert player.press(",") == first
    assert ["2/2 Known" in player.press(key) for key in "jjkl"] == [True, False, True, True]


def test_trying_again_goes_on_from_before_the_guess(store):
    player = Player(store, START, LUCKY, FATAL)
    assert "<f> Flag" in player.press("vhR")
    match = player.table.match
    assert (match.under_way, [move.cell for move in match.record.moves]) == (True, [START])


def test_a_game_with_no_guess_says_so(store):
    player = Player(store, FATAL)
    assert "There is nothing to judge after the first click." in player.press("v")
    assert "<v> Review" in player.press("j")


@pytest.mark.parametrize("room", [(32, 10), (45, 12), (200, 60)])
def test_it_stays_inside_any_terminal(store, room):
    player = Player(store, START, LUCKY, FATAL)
    for key in "vh..":
        player.press(key)
        spans = player.page(room).spans
        assert all(0 <= x <= room[0] - columns(phrase.text) for x, _, phrase in spans)
        assert any("#" in phrase.text or "A" in phrase.text for _, y, phrase in spans if y > 0)


@pytest.mark.parametrize("stop", [lambda player: player.press("x"), lambda p: p.scene.close()])
def test_a_slow_review_shows_its_progress_and_can_be_stopped(store, monkeypatch, stop):
    ended = threading.Event()

    def endless(_record):
        try:
            while not ended.wait(0.001):
                progress.report(2, 5)
        finally:
            ended.set()

    monkeypatch.setattr(text_review, "review", endless)
    player = Player(store, START, FATAL, inline=False)
    player.press("v")
    wait_until(lambda: "40%" in player.press(), player.table.poll)
    assert "Reviewing the game" in player.press()
    stop(player)
    assert ended.wait(30)
    player.table.close()
