"""Choosing a grade and the daily board, in the window and in the text game."""

from muimine.apps.mines.text.scene import MinesScene
from muimine.mines.grade import Grade
from muimine.mines.level import BEGINNER
from muimine.store.daily import today
from muimine.store.store import Store
from muimine.textui.events import SpecialKey
from muimine.textui.page import Page
from support.desk import Desk
from support.tables import covered, lose, seat


def chosen(desk):
    return desk.window.cycle.entries[desk.window.cycle.chosen]


def test_a_grade_from_the_menu_is_in_the_title_the_best_times_and_the_statistics():
    with Desk() as desk:
        desk.menu("Level", "Grade", "Hard")
        assert desk.game.title == desk.screen.title == "MUI Mine - Beginner, Hard"
        desk.win()
        assert "You have the best time for Beginner, Hard!" in " ".join(desk.texts())
        desk.key("return", "ctrl+b")
        assert (chosen(desk), len(desk.window.entries)) == ("Beginner, Hard", 1)
        desk.key("escape")
        desk.menu("Level", "Grade", "No Grade")
        assert desk.game.title == "MUI Mine - Beginner"
        desk.click(desk.game.field)
        desk.click(covered(desk.table, mined=True)[0])
        desk.menu("Game", "Statistics...")
        assert desk.window.tallies[0].text == "2"
        desk.key("down")
        assert (chosen(desk), desk.window.tallies[0].text) == ("Beginner, Hard", "1")
        desk.key("r")
        assert desk.window.title.endswith("Beginner, Hard")


def test_the_title_follows_a_grade_chosen_in_preferences():
    with Desk() as desk:
        desk.workbench.preferences.use(grade=Grade.EASY)
        desk.wait(0)
        assert desk.game.title == "MUI Mine - Beginner, Easy"


def test_the_daily_result_is_copied():
    with Desk() as desk:
        desk.menu("Game", "Board", "Copy Daily Result")
        assert desk.screen.clipboard.read() == ""
        desk.menu("Level", "Daily Board")
        assert desk.game.title.startswith("MUI Mine - Daily, ")
        desk.table.current.mark(desk.table.match.record.start)
        desk.key("n")
        assert desk.table.match.record.size == BEGINNER
        desk.menu("Game", "Board", "Copy Daily Result")
        heading, _, outcome = desk.screen.clipboard.read().splitlines()
        assert (str(today()) in heading, outcome) == (True, "Not finished.")


def test_the_text_game_has_both():
    def shown(*keys):
        for key in keys:
            scene.handle(key)
        table.poll()
        scene.draw(page := Page(80, 30))
        return "".join(phrase.text for *_, phrase in page.spans)

    up, down = SpecialKey.PAGE_UP, SpecialKey.PAGE_DOWN
    with Store.in_memory() as store:
        scene = MinesScene(table := seat(store))
        table.signals.reported.connect(scene.hear)
        assert "board : Beginner, Evil" in shown("O", up, " ", down, " ")
        assert store.settings().grade is Grade.EVIL
        assert "board : Daily, " in shown("L", down, " ")
        lose(table)
        assert "First try: Lost at" in shown("c")
        assert scene.output == table.daily_result()
