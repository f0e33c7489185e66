"""Saying what on a screen does not fit."""

from collections.abc import Iterator
from typing import NamedTuple

from muimine.apps.translator.finding import Finder, Passage, passage_around
from muimine.apps.translator.window import TranslatorWindow
from muimine.content.translations.checking import describe
from muimine.errors import Problem
from muimine.formats.catalogs.messages import Catalog
from muimine.i18n import tr
from muimine.mui.core.screen import USUAL_EXTENT, Screen
from muimine.mui.core.shown_texts import shown_texts
from muimine.mui.geometry import NOWHERE, Extent


class Fit(NamedTuple):
    """The texts on a screen that are cut, and the size that its windows need."""

    cut: list[Passage]
    needed: Extent

    def faults(self, catalog: Catalog) -> Iterator[Problem]:
        """Each names its message, and its line if `catalog` has one."""
        for passage in self.cut:
            # i18n: {text} is as much of a text as there is room for, or all of it.
            cause = tr("This does not fit: {text}", text=passage.text[passage.start : passage.end])
            if sightings := Finder(catalog.messages.values()).sightings(passage):
                message = catalog.messages[sightings[0].key]
                yield Problem(f"{describe(message)}: {cause}", line=message.line)
            else:
                yield Problem(cause)
        if self.needed != USUAL_EXTENT:
            needed, usual = (f"{width}x{height}" for width, height in (self.needed, USUAL_EXTENT))
            # i18n: {needed} and {usual} are sizes, such as 640x400.
            cause = tr(
                "The window needs a screen of {needed}, but must fit {usual}.",
                needed=needed,
                usual=usual,
            )
            yield Problem(cause)


def measure_fit(screen: Screen) -> Fit:
    shown, translator = shown_texts(screen), TranslatorWindow.find(screen)
    excerpts = translator.list.rect if translator else NOWHERE  # These are meant to be shortened.
    cut = [passage_around(line, shown) for line in shown if line.cut and not line.rect & excerpts]
    limits = [window.limits() for window in screen.windows]
    width = max([USUAL_EXTENT.width, *(one.across.least for one in limits)])
    height = max([USUAL_EXTENT.height, *(one.down.least + screen.bar.height for one in limits)])
    return Fit(cut, Extent(width, height))
