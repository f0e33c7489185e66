from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.store.settings import Settings
from support.desk import Desk


def opened(desk):
    desk.menu("MUI", "MUI Settings...")
    return desk.window


def turn_to(desk, title):
    tabs = desk.window.register.tabs
    desk.click(tabs.tab_rect(tabs.titles.index(title)))


def test_each_application_has_a_page_and_save_keeps_them_all():
    with Desk() as desk:
        window = opened(desk)
        size = window.rect
        assert window.register.tabs.titles == [
            *("Screen", "Look", "Sound", "Game", "Controls", "Cursor Maze")
        ]
        desk.key("b", "q")  # The second is on a page that does not show.
        turn_to(desk, "Game")
        desk.key("f")
        turn_to(desk, "Controls")
        desk.key("h")
        turn_to(desk, "Cursor Maze")
        desk.click(window.controls["music"])
        assert window.rect == size
        desk.assert_nothing_stale()
        desk.click("Save")
        assert desk.store.settings() == Settings(
            bubble_help=False, first_click=FirstClick.NO_GUESS, left_chords=True, music=False
        )


def test_tab_reaches_the_tabs_and_the_arrows_turn_the_pages():
    with Desk() as desk:
        window = opened(desk)
        desk.key(*["tab"] * 4, "left", "shift+tab", "space")
        assert (window.register.tabs.chosen, desk.workbench.settings.music) == (5, False)


def test_it_follows_the_menus_and_cancel_takes_back_only_its_own_changes():
    with Desk() as desk:
        window = opened(desk)
        desk.key("b")
        desk.game.open()
        desk.menu("Game", "Options", "Question Marks")
        assert window.controls["marks"].checked
        window.open()
        desk.key("escape")
        assert (desk.workbench.settings.marks, desk.workbench.settings.bubble_help) == (True, True)


def test_a_flag_is_not_saved_with_the_rest():
    with Desk(marks=True) as desk:
        opened(desk)
        desk.key("b", "s")
        assert desk.store.settings() == Settings(bubble_help=False)


def test_the_options_menu_leads_to_the_games_page():
    with Desk() as desk:
        desk.menu("Game", "Options", "Preferences...")
        tabs = desk.window.register.tabs
        assert tabs.titles[tabs.chosen] == "Game"
        assert desk.window.focus is desk.window.controls["first_click"]
        desk.assert_nothing_stale()


def test_a_grade_shows_that_it_settles_the_first_click():
    with Desk() as desk:
        desk.menu("Game", "Options", "Preferences...")
        window = desk.window
        desk.key("tab")
        before = desk.picture(window.controls["first_click"].rect)
        desk.key("down", "f")
        assert window.focus is window.controls["grade"]
        assert desk.workbench.settings.grade is Grade.EASY
        assert not window.controls["first_click"].enabled
        assert window.controls["first_click"].chosen == 3
        desk.key("up")
        assert desk.picture(window.controls["first_click"].rect) == before
        desk.click("Save")
        assert desk.store.settings() == Settings()
