"""The screen, through curses: taking it, painting pages on it, and always giving it back."""

from __future__ import annotations

import locale
import os
import re
import sys
from contextlib import suppress

from muimine import i18n
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.text import encodable
from muimine.textui.page import Colour, Page, Style

try:
    import curses
except ImportError as error:
    # i18n: Keep curses and the command as they are.
    _cause = tr("The terminal games need curses. On Windows: pip install windows-curses")
    raise Problem(_cause) from error

# With 16 colours, these are the bright ones of their kind. Plain blue is too dark to read.
_BRIGHT = {Colour.GREY: Colour.BLACK, Colour.BLUE: Colour.BLUE}
_XTERM_KIND = (
    r"(?i)xterm|color|direct|kitty|ghostty|alacritty|wezterm|iterm|rxvt|konsole|mintty|putty|tmux"
    r"|^(foot|st|rio|contour|vte|gnome|screen|nsterm|mlterm|ms-terminal|vscode|warp)\b"
)


def prepare_terminal() -> None:
    """Refuse where a game could not be shown, and speak English where its words could not."""
    _check_terminal()
    word = tr("Quit")
    if encodable(word, locale.getencoding()).count("?") > len(word) / 2:
        i18n.use(None)


def _check_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise Problem(tr("This game needs a terminal for its input and its output."))
    name = os.environ.get("TERM", "")
    if sys.platform != "win32" and not (_describe_terminal(name) and curses.tigetstr("cup")):
        # i18n: {name} is the kind of terminal, such as xterm. Keep TERM as it is.
        raise Problem(tr("This terminal cannot show the game (TERM={name}).", name=name))


def _describe_terminal(name: str) -> bool:
    """Have curses load the terminal's description, or xterm's for a relative that it lacks.

    A host reached over ssh seldom knows the newer terminals. Those set COLORTERM, if ssh passes it.
    """
    like_xterm = re.search(_XTERM_KIND, name) or (name and os.environ.get("COLORTERM"))
    for known_as in (name, "xterm-256color", "xterm") if like_xterm else (name,):
        with suppress(curses.error):
            curses.setupterm(known_as)
            os.environ["TERM"] = known_as  # Curses reads it again when it takes the screen.
            return True
    return False


class Console:
    """The terminal's screen, while a text game has it."""

    def __init__(self) -> None:
        self.window = curses.initscr()
        curses.cbreak()
        curses.noecho()
        curses.typeahead(-1)
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._coloured = not os.environ.get("NO_COLOR") and _start_colour()
        self._caret_shown = True

    def blank_page(self) -> Page:
        height, width = self.window.getmaxyx()
        return Page(width, height)

    def paint(self, page: Page) -> None:
        """Curses sends only what differs from the last page."""
        window, encoding = self.window, self.window.encoding
        window.erase()
        for x, y, (text, style) in page.spans:
            try:
                window.addstr(y, x, encodable(text, encoding), self._attribute(style))
            except curses.error:
                continue  # Curses fills the last cell of the screen, and then objects.
        self._show_caret(page.caret is not None)
        with suppress(curses.error):
            if page.caret:
                window.move(page.caret[1], page.caret[0])
            window.refresh()

    def start_afresh(self) -> None:
        """Take the terminal's present size, and trust nothing of what is on it."""
        with suppress(curses.error, OSError):
            width, height = os.get_terminal_size(1)
            if width and height:  # A serial line may not know.
                curses.resize_term(height, width)
        self.window.clearok(True)

    def release(self) -> None:
        """Leave the terminal as it was found."""
        self._show_caret(True)
        with suppress(curses.error):  # It may have been closed.
            if not curses.isendwin():
                curses.endwin()

    def reclaim(self) -> None:
        """Undo `release`. In a background job, this waits for the foreground."""
        with suppress(curses.error):
            curses.reset_prog_mode()
            self.window.refresh()
        self.start_afresh()

    def _show_caret(self, shown: bool) -> None:
        if shown != self._caret_shown:
            self._caret_shown = shown
            with suppress(curses.error):  # Not every terminal can hide it.
                curses.curs_set(shown)

    def _attribute(self, style: Style) -> int:
        if style not in self._attributes:
            emphasis = curses.A_BOLD * style.bold | curses.A_UNDERLINE * style.underline
            self._attributes[style] = emphasis | self._colouring(style)
        return self._attributes[style]

    def _colouring(self, style: Style) -> int:
        if style.ink is Colour.GREY and not (self._coloured and curses.COLORS >= 16):
            return curses.A_DIM
        if not self._coloured:
            return curses.A_NORMAL if style.paper is Colour.DEFAULT else curses.A_REVERSE
        colours = _number(style.ink), _number(style.paper)
        if colours not in self._pairs:
            self._pairs[colours] = len(self._pairs) + 1
            curses.init_pair(self._pairs[colours], *colours)
        return curses.color_pair(self._pairs[colours])


def _start_colour() -> bool:
    """Colour is used only on the user's own background, be that dark or light."""
    try:
        curses.start_color()
        curses.use_default_colors()
    except curses.error:
        return False
    return curses.COLORS >= 8


def _number(colour: Colour) -> int:
    if colour is Colour.DEFAULT:
        return -1
    if colour in _BRIGHT and curses.COLORS >= 16:
        return 8 + _plain_number(_BRIGHT[colour])
    return _plain_number(colour)


def _plain_number(colour: Colour) -> int:
    """Windows numbers red and blue the other way round."""
    return int(getattr(curses, f"COLOR_{colour.name}"))
