"""The docs' scripts, links and pictures must work. e2e/test_manual.py runs their commands."""

import re
import runpy
from datetime import date

from muimine.cli.main import COMMANDS
from muimine.content.sandbox import run_script
from support.docs import PAGES, ROOT, blocks, every_page


@every_page
def test_lua_examples_run(page):
    for script in blocks(page, "lua"):
        assert run_script(script.encode(), today=date(2026, 12, 24))


@every_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_every_picture_has_a_maker_and_a_use(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts/dev")
    makers = runpy.run_path(str(ROOT / "scripts/dev/build_pictures.py"))["MAKERS"]
    images = ROOT / "docs/images"
    shown = {
        (page.parent / target).resolve()
        for page in PAGES
        for target in re.findall(r"!\[[^]]*\]\(([^)]*)\)", page.read_text("utf-8"))
    }
    assert shown == set(images.glob("[!.]*")) == {images / name for name in makers}


def test_the_page_of_commands_names_every_command():
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    first_column = " ".join(re.findall(r"^\| (`muimine.*?) \|", page, re.M))
    assert set(COMMANDS) - set(re.findall(r"\w+", first_column)) == set()
