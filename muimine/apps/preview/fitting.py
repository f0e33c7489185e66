"""Saying what on a screen does not fit."""

from collections.abc import Iterator
from typing import NamedTuple

from muimine.apps.translator.finding import Finder, Passage, passage_around
from muimine.apps.translator.shown_texts import shown_texts
from muimine.apps.translator.window import TranslatorWindow
from muimine.content.translations.checking import describe
from muimine.errors import Problem
from muimine.formats.catalogs.messages import Catalog
from muimine.i18n import tr
from muimine.mui.core.screen import USUAL_EXTENT, Screen
from muimine.mui.geometry import NOWHERE, Extent


class Misfits(NamedTuple):
    """The texts on a screen that are cut, and the windows that the usual screen cannot hold."""

    cut: list[Passage]
    too_large: dict[str, Extent]
    """By its title, the size of screen that each needs."""

    def problems(self, catalog: Catalog) -> Iterator[Problem]:
        """That of a text names its message, and its line if `catalog` has one."""
        for passage in self.cut:
            # i18n: {text} is as much of a text as there is room for, or all of it.
            cause = tr("This does not fit: {text}", text=passage.text[passage.start : passage.end])
            if sightings := Finder(catalog.messages.values()).sightings(passage):
                message = catalog.messages[sightings[0].key]
                yield Problem(f"{describe(message)}: {cause}", line=message.line)
            else:
                yield Problem(cause)
        for title, extent in self.too_large.items():
            needed, usual = (f"{width}x{height}" for width, height in (extent, USUAL_EXTENT))
            # i18n: {needed} and {usual} are sizes, such as 640x400.
            cause = tr(
                "The window needs a screen of {needed}, but must fit {usual}.",
                needed=needed,
                usual=usual,
            )
            yield Problem(f"{title}: {cause}")


def find_misfits(screen: Screen) -> Misfits:
    shown, translator = shown_texts(screen), TranslatorWindow.find(screen)
    excerpts = translator.list.rect if translator else NOWHERE  # These are meant to be shortened.
    cut = [passage_around(one, shown) for one in shown if one.is_cut and not one.room & excerpts]
    too_large = {}
    for window in screen.windows:
        across, down = window.limits()
        needed = Extent(across.least, down.least + screen.bar.height)
        if not USUAL_EXTENT.holds(needed):
            too_large[window.title] = Extent(*map(max, needed, USUAL_EXTENT))
    return Misfits(cut, too_large)
