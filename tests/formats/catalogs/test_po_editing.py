"""Changing one translation leaves every other byte of the file as it was."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.errors import Problem
from muimine.formats.catalogs.messages import Message
from muimine.formats.catalogs.mo import read_mo
from muimine.formats.catalogs.po import read_po
from muimine.formats.catalogs.po_editing import with_translation
from support.catalogs import compiled, needs_gettext, po

HEADERS = "Project-Id-Version", "PO-Revision-Date", "Last-Translator", "Language-Team"
HEADERS += "MIME-Version", "Content-Transfer-Encoding"
BODY = """\
#  Ask Jörg
#: a.py:12
msgid   "Game"
msgstr  ""
  "Sp"
  "iel"



#, fuzzy, no-wrap
#| msgid "Exit"
msgid "Quit"
msgstr "Raus"
msgctxt "status"
msgid "Quit"
msgstr "aus"

msgid "{n} mine"
msgid_plural "{n} mines"
msgstr[0] "eine "
"Mine"
msgstr[1] "{n} Mienen"

#, fuzzy
#~| msgid "Older"
#~ msgid "Undo"
#~ msgstr "Zurück"
"""
QUIT = Message("Quit", texts=("Schluß",))
SAVED_AS = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "latin-1": lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    "mislabelled": lambda text: text.encode("cp1252"),
    "dos-end": lambda text: text.encode() + b"\x1a",
}
FILE = po(BODY).replace('"Lang', "".join(f'"{name}: x\\n"\n' for name in HEADERS) + '"Lang')


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_only_the_text_and_its_fuzzy_mark_change_however_the_file_was_saved(save):
    expected = FILE.replace("fuzzy, no-wrap", "no-wrap").replace("Raus", "Schluß")
    assert with_translation(save(FILE), QUIT) == save(expected)


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("start", [FILE, FILE.rstrip()], ids=["ended", "unended"])
def test_a_new_message_goes_at_the_end(save, start):
    new = Message("Größe", "name", texts=("Maß",), comments=("A note.",))
    expected = FILE + '\n#. A note.\nmsgctxt "name"\nmsgid "Größe"\nmsgstr "Maß"\n'
    assert with_translation(save(start), new) == save(expected)


def test_an_unchanged_text_or_plural_form_keeps_its_wrapping():
    assert with_translation(FILE.encode(), Message("Game", texts=("Spiel",))) == FILE.encode()
    mines = Message("{n} mine", None, "{n} mines", ("eine Mine", "{n} Minen"))
    assert with_translation(FILE.encode(), mines).decode() == FILE.replace("Mienen", "Minen")


def test_of_two_entries_the_one_that_the_game_reads_is_changed():
    twins = po('msgid "Quit"\nmsgstr "A"\nmsgid "Quit"\nmsgstr "B"\nmsgid "Quit"\nmsgstr ""\n')
    assert with_translation(twins.encode(), QUIT).decode() == twins.replace('"B"', '"Schluß"')


def test_a_character_that_the_encoding_lacks_is_named_with_the_remedy():
    with pytest.raises(Problem, match=r"iso8859-1, has no 終\. .* catalog convert"):
        with_translation(SAVED_AS["latin-1"](FILE), Message("Quit", texts=("終",)))


def test_a_file_that_is_still_all_ascii_goes_on_in_the_encoding_that_it_names():
    before = po('msgid "Quit"\nmsgstr ""\n', charset="ISO-8859-2").encode()
    assert b'"Wyj\xb6cie"' in with_translation(before, Message("Quit", texts=("Wyjście",)))


def test_a_damaged_file_is_refused():
    with pytest.raises(Problem, match="line"):
        with_translation(FILE.replace('"aus"', '"aus').encode(), QUIT)


words = st.text(st.sampled_from('ab "\\#~\t\n\u2028ß雷'), min_size=1).map(lambda text: f"x{text}x")
KEYS = (None, "Game"), (None, "Quit"), ("status", "Quit"), (None, "Undo"), (None, "{n} mine")


@st.composite
def edit(draw):
    """The message may have gained or lost its plural since the file was made."""
    context, english = draw(st.sampled_from(KEYS))
    texts = tuple(draw(st.lists(words, min_size=1, max_size=2)))
    return Message(english, context, f"{english}s" if texts[1:] else None, texts)


@needs_gettext
@given(st.lists(edit(), min_size=1, max_size=4))
def test_after_any_edits_we_and_gnu_gettext_read_the_same_new_texts(edits):
    data = FILE.encode()
    expected = {key: m.texts for key, m in read_po(data).messages.items() if m.is_translated}
    for message in edits:
        data = with_translation(data, message)
        expected[message.key] = message.texts
    for catalog in read_po(data), read_mo(compiled(data)):
        assert {key: m.texts for key, m in catalog.messages.items() if not m.fuzzy} == expected
    assert "Zurück" in data.decode()
