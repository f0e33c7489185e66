"""Changing the keys, in the window and in the text game, and typing them in other scripts."""

import pytest

from muimine import i18n
from muimine.apps.mines.keys.defaults import window_keymap
from muimine.apps.mines.keys.names import command_names, key_name
from muimine.apps.mines.levels.custom_size import read_size
from muimine.apps.mines.text.keys import terminal_keymap
from muimine.apps.mines.text.scene import MinesScene
from muimine.errors import Problem
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mines.record import Aid
from muimine.mui.core.events import Key
from muimine.mui.core.keyboards import on_us_keyboard
from muimine.mui.menus.item import all_items
from muimine.store.keymap import MOST_KEYS
from muimine.store.store import Store
from muimine.textui.events import Click, ClickKind, SpecialKey
from muimine.textui.layouts import LayoutFollower
from muimine.textui.page import Page
from support.boards import field
from support.desk import Desk
from support.tables import seat

BOARD = "*.*.. ..... ..... ...** ...*."
ENTER, ESCAPE = SpecialKey.ENTER, SpecialKey.ESCAPE


def rebind(desk, action, button, *keys):
    editor = desk.window
    index = [name for name, _ in editor.list.rows].index(action)
    editor.set_focus(editor.list)
    desk.key("home", *["down"] * index)
    desk.click(button)
    desk.key(*keys)


def test_keys_changed_in_the_window_work_show_under_f1_and_last():
    with Desk(BOARD) as desk:
        desk.key("f1", "k")
        rebind(desk, "Flag at the cursor", "Change", "p")
        assert "P was taken from: Pause" in desk.texts()
        rebind(desk, "Pause", "Change", "f11")
        rebind(desk, "Full screen", "Change", "z")
        rebind(desk, "Start New Game", "Add", "f1")
        rebind(desk, "Hint", "Change", "escape")
        rebind(desk, "Quit", "Delete")
        desk.click("Ok")
        texts = desk.texts()
        keys_of = dict(zip(texts[1::2], texts[::2], strict=False))
        assert (keys_of["Pause"], keys_of["Start New Game"]) == ("F11", "N, F2, F1")
        assert not any(text.startswith("Quit") for text in texts)
        assert not desk.screen.full_screen
    with Desk(BOARD) as desk:
        desk.click(Cell(0, 4))
        desk.move(Cell(0, 0))
        desk.send(Key("p", "з"))
        desk.key("f", "q", "f11")
        assert (desk.table.match.game.flagged, desk.screen.note_text) == (1, "F11: Pause")
        assert not (desk.screen.finished or desk.screen.full_screen)
        desk.key("z", "f1")
        assert (desk.screen.full_screen, desk.table.match.game.opened) == (True, 0)


def shortcuts(desk):
    return {item.label: item.letter for item in all_items(desk.apps.manager.menus())}


def test_a_ctrl_key_is_taken_from_the_menu_that_had_it():
    with Desk(BOARD) as desk:
        desk.key("f1", "k")
        rebind(desk, "Hint", "Change", "ctrl+q")
        assert "Ctrl+Q was taken from: Quit" in desk.texts()
        rebind(desk, "Full screen", "Change", "ctrl+u")
        desk.click("Ok")
        assert ("Ctrl+U" in desk.texts(), "M, Ctrl+U" in desk.texts()) == (True, False)
        assert [shortcuts(desk)[label] for label in ("Quit", "Sound", "Undo")] == ["", "", "Z"]
        desk.key("escape")
        desk.click(Cell(0, 4))
        sound = desk.workbench.settings.sound
        desk.key("ctrl+q", "ctrl+u")
        assert desk.table.assistant.advice and desk.screen.full_screen
        assert (desk.screen.finished, desk.workbench.settings.sound) == (False, sound)


@pytest.mark.parametrize(
    ("command", "shortcut"),
    [("times", "b"), ("level_editor", "l"), ("imagery", "g"), ("program_info", "i")],
)
def test_a_window_that_has_a_shortcut_can_have_a_key(command, shortcut):
    with Desk(BOARD, keys=f"{command} x") as desk:
        desk.key(f"ctrl+{shortcut}")
        by_shortcut = desk.window.title
        desk.key("escape", "x")
        assert desk.window.title == by_shortcut != desk.game.title


def test_copying_and_pasting_can_have_keys():
    with Desk(BOARD, keys="copy_code c\npaste v") as desk:
        desk.click(Cell(0, 4))
        desk.key("c", "e", "v")
        assert desk.table.match.record.field == field(BOARD)


def test_key_names_come_from_the_catalog():
    with Desk(keys="hint ctrl+n home") as desk:
        desk.workbench.preferences.change(language="de")
        desk.key("f1")
        assert "Strg+N, W" in desk.texts()
        assert [key_name(key) for key in ("home", "pagedown")] == ["Pos1", "Bild ab"]


def test_preferences_lead_to_the_keys_where_cancel_forgets_and_defaults_restores():
    with Desk() as desk:
        desk.workbench.preferences.change(keys="flag x")
        desk.menu("MUI", "MUI Settings...")
        desk.key("ctrl+pageup", "ctrl+pageup")
        for button, kept in ("Cancel", "flag x"), ("Ok", ""):
            desk.key("k", "e")
            desk.click(button)
            assert desk.store.settings().keys == kept


def test_the_controls_fit_the_smallest_screen_with_every_command_bound():
    keys = "\n".join(f"{each} {n}a {n}b {n}c" for n, each in enumerate(window_keymap("").keys))
    with Desk(keys=keys) as desk:
        desk.menu("Game", "Controls...")
        assert desk.screen.room.covers(desk.window.rect)


def test_a_screen_key_on_a_letter_leaves_typing_alone():
    with Desk(keys="full_screen z") as desk:
        desk.key("ctrl+l", "n", "z")
        assert ("z" in desk.texts(), desk.screen.full_screen) == (True, False)


def test_stored_keys_that_make_no_sense_do_no_harm():
    keymap = window_keymap("\n\nno_such f\nflag " + " ".join("123456789") + "\nhint p")
    assert (len(keymap.keys["flag"]), keymap.command("f")) == (MOST_KEYS, None)
    assert (keymap.command("p"), keymap.keys["pause"]) == ("hint", [])
    assert window_keymap(keymap.changes).keys == keymap.keys


def test_every_command_has_a_name():
    assert set(command_names()) == {*window_keymap("").keys, *terminal_keymap("").keys}


class TextGame:
    def __init__(self, store):
        self.table = seat(store, field=field(BOARD))
        self.scene = MinesScene(self.table)

    def send(self, *inputs):
        for given in inputs:
            for key in given if isinstance(given, str) else [given]:
                self.scene.receive(key)
                self.table.poll()
        self.scene.draw(page := Page(80, 24))
        return " ".join(" ".join(span.text for _, _, span in page.spans).split())


@pytest.fixture
def text():
    with Store.open(print) as store:
        yield TextGame(store)


def test_keys_changed_in_the_text_game_work_and_are_listed(text):
    text.send("O", "j" * 20, ENTER)
    assert "q was taken from: Quit" in text.send("j" * 9, ENTER, "й")
    assert "< q > Flag" in text.send("+", SpecialKey.F3, ESCAPE)
    assert "q F3 Flag" in text.send(SpecialKey.F1)
    text.send(ESCAPE, "flq")
    assert (text.table.match.game.flagged, text.scene.finished) == (2, False)
    assert text.table.store.settings().terminal_keys == "flag q f3\nquit"
    text.send("O", "j" * 20, ENTER, "j" * 50, ENTER, ESCAPE, "q")
    assert text.scene.finished


def test_the_options_cannot_be_locked_away(text):
    text.table.preferences.change(terminal_keys="flag O")
    assert "Hide the clock" in text.send(ESCAPE)


def test_a_held_space_does_not_restart_the_game_that_it_lost(text):
    match = text.table.match
    text.send(" ")
    for ms in 660, *[40] * 20:
        text.table.clock.ms += ms
        text.send(" ")
    assert (text.table.match, match.game.lost) == (match, True)
    text.table.clock.ms += 300
    text.send(Click(ClickKind.MIDDLE, 1, 3))
    assert not text.table.match.game.over


def test_the_text_game_has_the_options_too(text):
    text.table.preferences.use(swap_buttons=True, auto_flags=True, hide_clock=True)
    assert "time : -" in text.send()
    text.send(Click(ClickKind.RIGHT, 1, 7), Click(ClickKind.LEFT, 1, 3), "lljjjjg")
    assert text.table.match.game.flagged.bit_count() == 3
    assert Aid.AUTO_FLAGS in text.table.match.record.aids


def test_the_text_game_asks_for_a_custom_size_until_it_is_possible(text):
    assert "from 1 to 24" in text.send("Ljjjjjjjjk", ENTER, "5x5/25", ENTER)
    text.send("10х10/20%", ENTER)  # With a Cyrillic letter, which a prompt takes as it is.
    assert text.table.match.record.size == Size(10, 10, 20)


@pytest.mark.parametrize("size", ["", "9x9", "9x9/-5", "9x9/100%", "0x9/1", "9x9/1e9%", "9x9/.5"])
def test_what_is_no_size_is_refused(size):
    with pytest.raises(Problem):
        read_size(size)


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        (["д", "д", "а", "й", "Р", "б", "Ю"], "llfqH,>"),
        (["і", "ф", "І"], "saS"),
        (["λ", "λ", "φ", ";", "Η", "ς"], "llfqHw"),
        (["ך", "ך", "כ", "H", "/", "'"], "llfHqw"),
        (["م", "م", "ب", "ض", "أ", "لا", "؟", "/", "٤"], "llfqHb?L4"),
        (["ㅣ", "ㅣ", "ㄹ", "ㅂ", "ㄲ", "리", "확"], "llfqRflghkr"),
        (["ｌ", "り", "ハ", "\u3000", "Ｈ"], "llf H"),
        (["ı", "İ", "l", "ş"], "iIlş"),
        (["λ", "l", ";", "/"], "ll;/"),
    ],
    ids=["ru", "uk", "el", "he", "ar", "ko", "ja", "tr", "back to Latin"],
)
def test_letters_of_every_script_are_the_keys_that_they_are_on(typed, keys):
    follower = LayoutFollower()
    assert "".join(key for each in typed for key in follower.keys(each)) == keys


def test_a_sign_is_a_letter_key_from_the_start_in_a_language_that_has_it_there(monkeypatch):
    monkeypatch.setattr(i18n, "language", lambda: "el")
    assert LayoutFollower().keys(";") == ["q"]


def test_every_korean_syllable_is_made_of_letter_keys():
    keys = "".join(on_us_keyboard(chr(code)) for code in range(0xAC00, 0xD7A4))
    assert (keys.isascii(), keys.isalpha()) == (True, True)
