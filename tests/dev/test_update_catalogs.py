import sys
from pathlib import Path

import pytest

from muimine.errors import Problem
from support.catalogs import put

sys.path.append(str(Path(__file__).resolve().parents[2] / "scripts/dev"))

from catalogs import shipped, worksheet
from catalogs.extract import extract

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
    put(tmp_path / "muimine/a.py", SOURCE)
    put(tmp_path / "muimine/b.py", 'tr("_Ok")')
    put(tmp_path / "scripts/levels/a.lua", 'return { { name = "Ti" .. "ny" } }')
    put(tmp_path / "scripts/courses/a.lua", 'return { name = "Bends" }')
    found, errors = extract(tmp_path)
    assert errors == []
    return found


def test_every_message_is_found_with_a_comment(template):
    assert {key: message.comments[0] for key, message in template.messages.items()} == {
        (None, "Plain"): "In: The window.",
        (None, "{n} mine"): "{n} is a count, over two lines.",
        (None, "_Ok"): "A button.",
        ("shortcut for Quit", "Q"): "In: The window.",
        ("name", "Tiny"): "The name of a level.",
        ("name", "Bends"): "The name of a Cursor Maze course.",
        ("name", "a"): "The name of a set of levels.",
    }
    assert template.messages[None, "_Ok"].files == ("muimine/a.py", "muimine/b.py")


def test_a_lesson_gives_its_name_and_each_text_on_one_line(tmp_path):
    script = """return { name = "Edges", exercises = {
        { text = [[Look at
          the edge.]], field = "1*1#" }, { field = "1*1#" } } }"""
    put(tmp_path / "muimine/apps/mines/coach/lessons/a.lua", script)
    assert list(extract(tmp_path)[0].messages) == [("name", "Edges"), ("name", "Look at the edge.")]


def test_moving_code_does_not_make_the_template_stale(template, tmp_path):
    put(tmp_path / "muimine/b.py", 'x = 1\n\ntr("_Ok")')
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
    put(tmp_path / "muimine/a.py", source)
    [found] = extract(tmp_path)[1]
    assert found.startswith("muimine/a.py:1: ")
    assert error in found


def test_answers_by_number_are_kept_and_checked(template, tmp_path):
    catalog = shipped.load(tmp_path, "cs", template)
    assert "2\t{n} mine\t{n} mines\t# {n} is a count, over two lines." in worksheet.todo(catalog)
    answers = "1\tProsté\\nslovo\n\n2\tmina\t{n} miny\t{n} min\n3\tDobře\n"
    shipped.save(tmp_path, "cs", worksheet.filled(catalog, answers))
    catalog = shipped.load(tmp_path, "cs", template)
    assert catalog.messages[None, "Plain"].texts == ("Prosté\nslovo",)
    assert [line[0] for line in worksheet.todo(catalog) if line[0].isdigit()] == [
        "4",
        "5",
        "6",
        "7",
    ]
    [complaint] = worksheet.complaints(catalog)
    assert complaint.startswith('3\t"_Ok": Mark one letter')
    assert "model-translated, not yet reviewed" in catalog.headers["Last-Translator"]


@pytest.mark.parametrize("answer", ["99\tx", "1 x", "2\tmina", "1\tx\ty"])
def test_a_bad_answer_is_refused(template, tmp_path, answer):
    with pytest.raises(Problem, match="line 1"):
        worksheet.filled(shipped.load(tmp_path, "cs", template), answer)
