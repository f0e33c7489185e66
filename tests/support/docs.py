"""The pages of the manual, and the examples in them."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    """The lines of its shell examples that run the product, in order."""
    examples = "".join(blocks(page, "sh|console"))
    return re.findall(r"^(?:\$ )?((?:muimine|chasemaze)\b(?: .*)?)$", examples, re.M)
