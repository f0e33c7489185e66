"""Pointing at a text, pressing F8 and translating it."""

from pathlib import Path

import pytest

from muimine import i18n
from muimine.apps.preview.fitting import find_misfits
from muimine.apps.translator.finding import Finder, Passage
from muimine.apps.translator.shown_texts import shown_texts
from muimine.apps.translator.window import TranslatorWindow
from muimine.content import paths
from muimine.content.translations import load_translation
from muimine.content.translations.own_catalog import OwnCatalog
from muimine.formats.catalogs.messages import Message
from muimine.formats.catalogs.po import read_po
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER
from muimine.mui.geometry import Rect
from muimine.play.request import Request
from support.catalogs import amiga_catalog, compiled, entries, needs_gettext, po, put
from support.desk import Desk, Pixel

WORK = "# Mette's\n" + po(entries({("name", "Beginner"): "Ny", "Gone": "Væk"}), "da")
TITLE = "MUI Mine - {level}"
LEFT = "There is {n} mine left to find."


def speaking(language, **settings):
    i18n.use(load_translation(str(language))[0])
    return Desk(request=Request(size=BEGINNER, seed=1), language=str(language), **settings)


@pytest.fixture
def file(tmp_path):
    return put(tmp_path / "da.po", WORK)


@pytest.fixture
def desk(file):
    with speaking(file) as desk:
        yield desk


def ask(desk, words):
    """Point at the middle of these words and press F8. Returns the English that is offered."""
    line = next(one for one in reversed(shown_texts(desk.screen)) if words in one.text)
    middle = line.text.index(words) + len(words) // 2
    spans = line.font.spans(line.text)
    span = next(span for span in spans if span.start == middle)
    x = line.ink.x + (span.left + 2) * line.ink.width // spans[-1].right
    desk.move(Pixel(x, line.ink.centre.y))
    desk.key("f8")
    return desk.window.message.english


def find(desk, english):
    desk.key("f8")
    desk.click(desk.window.search)
    desk.type(english)
    desk.key("return")


def saved(file):
    return {key: m.texts for key, m in read_po(file.read_bytes()).messages.items()}


def test_a_text_is_shown_with_its_comment_then_seen_at_once_and_saved_alone(desk, file):
    assert ask(desk, "Ny") == "Beginner"
    assert any("The name of a level." in text for text in desk.texts())
    desk.type("Begynder")
    assert file.read_text(encoding="utf-8") == WORK
    desk.key("return")
    assert desk.game.title == "MUI Mine - Begynder"
    assert file.read_text(encoding="utf-8") == WORK.replace('"Ny"', '"Begynder"')
    desk.assert_nothing_stale()


def test_a_wrong_placeholder_is_explained_and_kept_as_a_draft_until_it_is_right(desk, file):
    assert ask(desk, "Mine - ") == TITLE
    desk.type("Miner: {niveau}")
    desk.key("return", "down")
    assert (file.read_text(encoding="utf-8"), desk.window.list.rows[0][0]) == (WORK, "*")
    assert ask(desk, "Mine - N") == TITLE
    assert desk.window.result.text == "The placeholders must be exactly these: {level}"
    desk.type("Miner: {level}")
    assert desk.window.result.text == "Miner: Ny"
    desk.key("return")
    assert desk.game.title == "Miner: Ny"


def test_any_kind_of_text_can_be_pointed_at(file):
    with speaking(file, scale=2) as desk:

        def offered(words):
            english = ask(desk, words)
            desk.key("escape")
            return english

        assert offered("right button") == "Hold the right button for menus"
        assert offered("Lessons") == "Lessons"
        desk.key("f10")
        assert offered("Setup Levels") == "Setup Levels..."
        desk.move(desk.game.face)
        desk.key("f8")
        assert desk.window.message.english == "Start a new game."
        desk.key("escape")
        desk.click(Cell(0, 0))
        desk.key("h")
        assert offered("is a mine") == "This is a mine: {reason}."
        assert offered("neighbours") == "the {number} has only as many covered neighbours as mines"
        desk.mines.opener.level_editor()
        assert offered("Undo This") == "Undo _This"
        desk.apps.cursormaze.open()
        desk.wait(50)
        assert offered("Start") == "Start"
        assert offered("Shift").startswith("Or steer with the arrow keys.")
        desk.apps.shell.open()
        desk.wait(0)
        assert offered("commands") == "Type help for the commands, or term to play."


def test_a_requester_does_not_keep_the_keys_from_it(desk, file):
    desk.workbench.notices.confirm("?", print)
    assert ask(desk, "Yes") == "_Yes"
    desk.type("_Ja")
    desk.key("return")
    assert saved(file)[None, "_Yes"] == ("_Ja",)


def test_right_to_left_text_is_found_by_where_it_is_drawn(tmp_path):
    texts = {TITLE: "שולה מוקשים - {level}", ("name", "Beginner"): "מתחיל"}
    with speaking(put(tmp_path / "he.po", po(entries(texts), "he"))) as desk:
        assert ask(desk, "מתחיל") == "Beginner"
        desk.key("escape")
        assert ask(desk, "מוקשים") == TITLE


def test_moving_on_and_closing_save_but_escape_does_not(desk, file):
    find(desk, "Game")
    desk.type("Spil")
    desk.key("down")
    second = desk.window.message.key
    desk.type("Nyt spil")
    desk.click(Rect(*desk.window.rect.origin, 12, 12))  # Its close gadget.
    find(desk, "Assistance")
    desk.type("Hjælp")
    desk.key("escape")
    assert desk.window is desk.game
    assert list(saved(file).items())[2:] == [((None, "Game"), ("Spil",)), (second, ("Nyt spil",))]


def test_a_hot_key_that_is_taken_is_mentioned(desk):
    find(desk, "Undo This")
    desk.type("_Annuller")
    assert desk.window.result.text == 'The key a is taken by "_Add".'


def test_what_an_editor_has_saved_meanwhile_is_kept(desk, file):
    ask(desk, "Ny")
    edited = WORK + entries({"Game": "Spil"})
    put(file, edited)
    desk.type("Let")
    desk.key("return")
    assert file.read_text(encoding="utf-8") == edited.replace('"Ny"', '"Let"')


def test_a_file_that_an_editor_has_broken_is_left_alone_and_so_is_the_typing(desk, file):
    ask(desk, "Ny")
    put(file, WORK + "msgid")
    desk.type("Let")
    desk.key("return")
    assert "da.po, line" in desk.warnings[-1]
    desk.key("return")
    assert (file.read_text(encoding="utf-8"), desk.window.boxes[0].text) == (WORK + "msgid", "Let")


@needs_gettext
def test_a_shipped_catalog_is_corrected_in_a_file_of_the_translators_own(home):
    ours = (paths.shipped("locale") / "pl.po").read_bytes()
    with speaking("pl") as desk:
        find(desk, "mine left to find")
        for text in "Jedna \\n mina", "{n} miny", "{n} min":
            desk.key("ctrl+a")
            desk.type(text)
            desk.key("tab")
        desk.key("return")
        assert [i18n.trn(LEFT, "", n) for n in (1, 22, 5)] == ["Jedna \n mina", "22 miny", "5 min"]
        assert i18n.tr("Game") == "Gra"
    assert list(saved(home / "locale/pl.po")) == [(None, LEFT)]
    compiled((home / "locale/pl.po").read_bytes())
    assert (paths.shipped("locale") / "pl.po").read_bytes() == ours


@pytest.mark.parametrize("language", ["en", "pseudo"])
def test_with_no_catalog_it_says_how_to_begin_one(language):
    with speaking(language) as desk:
        desk.key("f8")
        assert desk.window is desk.game
        assert "muimine catalog new" in desk.screen.note_text


def test_an_amiga_catalog_is_not_edited(tmp_path):
    with speaking(put(tmp_path / "a.catalog", amiga_catalog({1402: b"Profi"}))) as desk:
        desk.key("f8")
        assert "muimine catalog convert" in desk.warnings[-1]


def test_the_window_fits_with_the_longest_message_and_with_six_plural_forms():
    with speaking("en") as desk:
        catalog = OwnCatalog(Path("ar.po"), "ar")
        messages = catalog.messages.values()
        for kind in messages, [message for message in messages if message.plural]:
            longest = max(kind, key=lambda m: len(f"{m.english}{m.plural}{m.comments}"))
            window = TranslatorWindow(desk.workbench, catalog, {longest.key: {}})
            window.open()
            desk.wait(0)
            assert find_misfits(desk.screen) == ([], {})
            window.close()


@pytest.mark.parametrize(
    ("english", "shown", "values"),
    [
        ("Won in {seconds} s.", "Now: Won in 5 s.", {"seconds": "5"}),
        ("Undo _This", "Undo This", {}),
        ("Seconds played so far.", "Seconds played…", {}),
        ("MUI", "MUIMine 1.0", None),
        ("S", "Ctrl S", None),
    ],
)
def test_a_message_is_told_from_its_words(english, shown, values):
    found = Finder([Message(english)]).sightings(Passage.of(shown))
    assert [one.values for one in found] == ([] if values is None else [values])
