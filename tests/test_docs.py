"""The scripts and links in the docs must work. Their commands are run in e2e/test_manual.py."""

import re
from datetime import date

from muimine.content.sandbox import run_script
from support.docs import PAGES, blocks, every_page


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
