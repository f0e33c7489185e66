import sys
from pathlib import Path
from unittest.mock import ANY

import pytest

from muimine.errors import Problem
from support.catalogs import put

sys.path.append(str(Path(__file__).resolve().parents[2] / "scripts/dev"))

from catalogs import shipped, worksheet
from catalogs.extract import extract

ABOUT = "muimine/workbench/about.py"
SOURCE = '''"""The window.

More."""
tr("Plain")
# i18n: {n} is a count,
# over two lines.
show(
    trn("{n} mine", "{n} mines", 2),
    # i18n: A button.
    [tr("_Ok")],
)
i18n.tr("Q", context="shortcut for Quit")
'''


@pytest.fixture
def template(tmp_path):
    put(tmp_path / "muimine/workbench/about.py", SOURCE)
    put(tmp_path / "muimine/cli/bot.py", 'tr("_Ok")')
    put(tmp_path / "scripts/levels/a.lua", 'return { { name = "Ti" .. "ny" } }')
    put(tmp_path / "scripts/courses/a.lua", 'return { name = "Bends" }')
    found, errors = extract(tmp_path)
    assert errors == []
    return found


def test_every_message_is_found_with_its_place_and_comment(template):
    about, presets = "in the About MUI window", "Where: in the Level Presets window."
    assert {key: message.comments for key, message in template.messages.items()} == {
        (None, "Plain"): (f"Where: {about}.",),
        (None, "{n} mine"): (f"Where: {about}.", "{n} is a count, over two lines."),
        (None, "_Ok"): (f"Where: {about}; printed by `muimine bot`.", "A button."),
        ("shortcut for Quit", "Q"): (f"Where: {about}.",),
        ("name", "Tiny"): (presets, "The name of a level."),
        ("name", "Bends"): (ANY, "The name of a Cursor Maze course."),
        ("name", "a"): (presets, "The name of a set of levels."),
    }
    assert template.messages[None, "_Ok"].files == (ABOUT, "muimine/cli/bot.py")
    assert [m.english for m in template.messages.values() if m.flags] == ["{n} mine"]


def test_a_comment_over_a_list_reaches_only_the_messages_that_it_is_about(tmp_path):
    source = """
def build():
    # i18n: A button. _ marks its hot key.
    row = [Button(tr("_Ok")).helping(tr("Keep it."))]
    # i18n: Be polite. {level} is a name.
    question = tr("Delete {level}?", level=1) if named else tr("Delete it?")
    confirm(question)
"""
    put(tmp_path / ABOUT, source)
    assert [" ".join(m.comments) for m in extract(tmp_path)[0].messages.values()] == [
        "Where: a button in the About MUI window. _ marks its hot key.",
        "Where: a help bubble in the About MUI window.",
        "Where: a question in the About MUI window. Be polite. {level} is a name.",
        "Where: a question in the About MUI window. Be polite.",
    ]


def test_what_no_player_sees_is_marked_and_can_be_left_out(tmp_path):
    put(tmp_path / "muimine/cli/bot.py", 'tr("Won")\ntr("Shared")')
    put(tmp_path / ABOUT, 'tr("Shared")\nadd_argument("-x", help=tr("an option"))')
    catalog = shipped.load(tmp_path, "cs", extract(tmp_path)[0])

    def listed(**which):
        lines = worksheet.todo(catalog, **which)
        return [line.split("\t")[1] for line in lines if line[0].isdigit()]

    assert listed() == ["Shared", "Won", "an option"]
    assert listed(only_players=True) == ["Shared"]


def test_a_word_of_ours_is_explained_once(tmp_path):
    source = (
        'tr("Ctrl+left")\n# i18n: A board is where mines lie.\ntr("Same board")\ntr("Keyboard")'
    )
    put(tmp_path / ABOUT, source)
    notes = [message.comments[1:] for message in extract(tmp_path)[0].messages.values()]
    assert notes == [
        ("Left is a click of the left mouse button, not an arrow key.",),
        ("A board is where mines lie.",),
        (),
    ]


def test_a_message_without_a_place_is_an_error(tmp_path):
    put(tmp_path / "muimine/apps/new/window.py", 'tr("Hello")')
    assert extract(tmp_path)[1] == [
        "muimine/apps/new/window.py:1: 'Hello' needs a row in places.toml"
    ]


def test_moving_code_does_not_make_the_template_stale(template, tmp_path):
    put(tmp_path / "muimine/cli/bot.py", 'x = 1\n\ntr("_Ok")')
    assert shipped.template_bytes(extract(tmp_path)[0]) == shipped.template_bytes(template)


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("tr(name)", "not a literal"),
        ('tr(f"{x}")', "not a literal"),
        ('tr("a", context=x)', "not a literal"),
        ('tr("_Ok")', "needs an i18n: comment"),
        ('tr("{x}", x=1)', "needs an i18n: comment"),
        ('tr("{x}", y=1)', "no value is given for {x}"),
        ('tr("a"); trn("a", "b", 1)', "different plurals"),
    ],
)
def test_mistakes_in_the_source_are_named(tmp_path, source, error):
    put(tmp_path / "muimine/workbench/about.py", source)
    [found] = extract(tmp_path)[1]
    assert found.startswith("muimine/workbench/about.py:1: ")
    assert error in found


def test_answers_by_number_are_kept_and_checked(template, tmp_path):
    catalog = shipped.load(tmp_path, "cs", template)
    notes = "Where: in the About MUI window. {n} is a count, over two lines."
    assert f"4\t{{n}} mine\t{{n}} mines\t# {notes}" in worksheet.todo(catalog)
    answers = "3\tProsté\\nslovo\n\n4\tmina\t{n} miny\t{n} min\n5\tDobře\n"
    shipped.save(tmp_path, "cs", worksheet.filled(catalog, answers))
    catalog = shipped.load(tmp_path, "cs", template)
    assert catalog.messages[None, "Plain"].texts == ("Prosté\nslovo",)
    assert [line[0] for line in worksheet.todo(catalog) if line[0].isdigit()] == [
        "1",
        "2",
        "6",
        "7",
    ]
    [complaint] = worksheet.complaints(catalog)
    assert complaint.startswith('5\t"_Ok": Mark one letter')
    assert "model-translated, not yet reviewed" in catalog.headers["Last-Translator"]


@pytest.mark.parametrize("answer", ["99\tx", "1 x", "4\tmina", "1\tx\ty"])
def test_a_bad_answer_is_refused(template, tmp_path, answer):
    with pytest.raises(Problem, match="line 1"):
        worksheet.filled(shipped.load(tmp_path, "cs", template), answer)
