"""What F8 does: it finds the messages under the pointer, and opens the window on them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from muimine import i18n
from muimine.apps.translator.finding import Finder, Passage, passage_around
from muimine.apps.translator.shown_texts import ShownText, shown_texts
from muimine.apps.translator.window import TranslatorWindow, Values
from muimine.content.translations import PSEUDO, resolve
from muimine.content.translations.own_catalog import OwnCatalog, own_file
from muimine.errors import Problem
from muimine.formats.catalogs.messages import Key
from muimine.i18n import tr
from muimine.mui.core.screen import Screen
from muimine.mui.geometry import Rect
from muimine.workbench.workbench import Workbench


def translate_at_pointer(workbench: Workbench) -> None:
    screen = workbench.screen
    if other := TranslatorWindow.find(screen):
        other.save_if_sound()
    try:
        catalog = _catalog_in_use(workbench.settings.language)
    except Problem as problem:
        workbench.notices.complain(problem)
        return
    if catalog is None:
        # i18n: {command} is a command to type.
        advice = tr(
            "F8 translates the text under the pointer. First choose a language, or begin one: "
            "{command}",
            command="muimine catalog new",
        )
        workbench.notices.show_note(advice)
        return
    window = TranslatorWindow(workbench, catalog, messages_in_sight(screen, catalog), other)
    screen.cancel_input()
    if other:
        other.close()
    window.open()


def messages_in_sight(screen: Screen, catalog: OwnCatalog) -> dict[Key, Values]:
    """Those under the pointer, then the rest of its window's, then the rest of the screen's."""
    finder, found = Finder(catalog.messages.values()), dict[Key, Values]()
    window = (screen.pointer and screen.window_at(screen.pointer)) or screen.active
    module = type(window).__module__.replace(".", "/")
    folder = module.rpartition("/")[0]

    def distance(key: Key) -> int:
        """Of two messages that read alike, that from the window's own source is the one meant."""
        files = catalog.messages[key].files
        return 0 if f"{module}.py" in files else 2 - any(folder in file for file in files)

    for passage in _passages(screen):
        sightings = finder.sightings(passage)
        rank = {one.letters: at for at, one in reversed(list(enumerate(sightings)))}
        for one in sorted(sightings, key=lambda one: (rank[one.letters], distance(one.key))):
            found.setdefault(one.key, one.values)
    # What the window says at other times comes next.
    for key in sorted(catalog.messages, key=distance):
        if distance(key) < 2:
            found.setdefault(key, {})
    return found


def _passages(screen: Screen) -> Iterator[Passage]:
    """The nearest to the pointer first."""
    shown, at = shown_texts(screen), screen.pointer
    window = screen.window_at(at) if at and not screen.popup else None
    x, y = screen.pointer_pixel

    def away(line: ShownText) -> int:
        ink = line.ink
        return max(ink.x - x, x - ink.right, 0) + 2 * max(ink.y - y, y - ink.bottom, 0)

    under = shown_texts(screen, Rect(*at, 1, 1)) if at else []
    if under := [one for one in under if one in shown]:
        # Two may share their room, as the advice and the clock do in the screen's bar.
        line = min((one for one in under if one.room == under[-1].room), key=away)
        passage, index = passage_around(line, shown), line.index_at(x)
        yield passage if index is None else passage._replace(pointed=passage.start + index)
    if at and window:
        yield from (Passage.of(one.help) for one in window.gadgets_at(at) if one.help)
    yield from (passage_around(line, shown) for line in sorted(shown, key=away))
    if window:
        yield from (Passage.of(one.help) for one in window.root.family() if one.help)


def _catalog_in_use(spec: str) -> OwnCatalog | None:
    """The file that was given to --lang, or else the user's own for the language."""
    code = i18n.language()
    if spec and spec != PSEUDO and isinstance(given := resolve(spec), Path):
        return OwnCatalog(given, "" if code == "en" else code)
    return OwnCatalog(own_file(code), code) if code not in ("", "en") else None
