"""The whole Workbench with no display: events go in as a user's would, and pixels come out."""

import time

from PIL import Image

from muimine.apps.installed import Applications
from muimine.content.levels import load_levels
from muimine.mines.grid import Cell
from muimine.mui.core.events import Key, KeyUp, Mod, Motion, Mouse, Press, Release, Wheel
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.screen import USUAL_EXTENT, Screen
from muimine.mui.geometry import Extent, Point, Rect
from muimine.mui.resizing import resized
from muimine.play.request import Request
from muimine.store.settings import CellSize
from muimine.store.store import Store
from muimine.timers import Timers
from muimine.workbench.workbench import Workbench
from support import boards

NOON = time.mktime((1998, 6, 1, 12, 0, 0, 0, 0, -1))


class Pixel(Point):
    """A place that is exact to one of the monitor's pixels."""


class Hand:
    """Works a screen. A place is a gadget, a button's label, a Pixel, or else is in units."""

    def __init__(self, pixels=None, scale=1):
        self.clock = boards.Clock()
        self.screen = Screen(Timers(self.clock, lambda: NOON + self.clock.ms / 1000))
        self.screen.resize(Extent(*pixels).in_units(scale) if pixels else USUAL_EXTENT, scale)

    @property
    def window(self):
        return self.screen.active

    def send(self, *events):
        for event in events:
            self.screen.handle(event)
            self.wait(0)

    def wait(self, ms):
        """Let time pass, waking the screen whenever the host would."""
        end = self.clock.ms + ms
        for _ in range(100_000):
            self.screen.tick()
            self.screen.render()
            due = self.screen.timers.wait_ms()
            if due != 0 and self.clock.ms == end:
                return
            self.clock.ms = end if due is None else min(end, self.clock.ms + due)
        raise AssertionError("the screen never came to rest")

    def at(self, place):
        """As the host would give it: in pixels."""
        if isinstance(place, Pixel):
            return place
        if isinstance(place, str):
            place = self.gadget(place)
        if isinstance(place, Gadget):
            place = place.rect
        x, y = place.centre if isinstance(place, Rect) else place
        return Pixel(x * self.screen.scale, y * self.screen.scale)

    def gadget(self, text):
        """The gadget of the active window that shows this text."""
        found = [one for one in self.window.root.family() if getattr(one, "text", None) == text]
        assert found, f"no {text!r} among {self.texts()}"
        return found[-1]

    def texts(self):
        return [one.text for one in self.window.root.family() if getattr(one, "text", "")]

    def move(self, place):
        self.send(Motion(self.at(place)))

    def press(self, place, button=Mouse.LEFT, mods=Mod.NONE):
        self.move(place)
        self.send(Press(self.at(place), button, mods))

    def release(self, place=None, button=Mouse.LEFT):
        if place is not None:
            self.move(place)
        self.send(Release(self.screen.pointer_pixel, button))

    def click(self, place, button=Mouse.LEFT, mods=Mod.NONE):
        self.press(place, button, mods)
        self.release(None, button)

    def drag(self, start, end):
        self.press(start)
        self.release(end)

    def key(self, *names):
        """Such as `"tab"`, `"n"` or `"ctrl+z"`."""
        words = {"ctrl": Mod.AMIGA, "shift": Mod.SHIFT, "alt": Mod.ALT}
        for name in names:
            *held, name = name.split("+")
            mods = Mod(sum(words[word].value for word in held))
            text = {"space": " "}.get(name, name if len(name) == 1 else "")
            self.send(Key(name, "" if mods & ~Mod.SHIFT else text, mods), KeyUp(name))

    def type(self, text):
        self.send(*(Key(char.lower() if char.isascii() else "", char) for char in text))

    def menu(self, title, *labels):
        """Pick an item with the mouse, through the screen bar."""
        self.click((self.screen.rect.right - 5, 5))
        strip = self.screen.popup
        self.move(strip.titles[[menu.label for menu in strip.menus].index(title)])
        for label in labels:
            panel = strip.panels[-1]
            index = [item.label for item in panel.items].index(label)
            while panel.rows[index].bottom > panel.view.bottom:
                self.send(Wheel(self.at(panel.view), 0, 1))
            self.click(panel.rows[index])

    def picture(self, rect=None):
        """What is on the screen, without the pointer. `rect` is in pixels."""
        pointer = self.screen.pointer and self.screen.pointer_pixel
        self.screen.move_pointer(None)
        self.screen.render()
        image = self.screen.canvas.crop(rect.box if rect else None)
        self.screen.move_pointer(pointer)
        return image

    def save(self, path, scale=2):
        self.screen.render()
        canvas = self.screen.canvas
        canvas.resize((canvas.width * scale, canvas.height * scale), Image.NEAREST).save(path)

    def assert_nothing_stale(self):
        """Repainting everything must give what repainting only the damage gave."""
        before = self.picture().tobytes()
        self.screen.damage(self.screen.rect)
        assert self.picture().tobytes() == before


def _raise(error):
    raise error


class Desk(Hand):
    """`board` is rows of `*` and `.`; `settings` hold for the run. A Cell is a place too.

    Cells are 16 pixels wide, unless it is given a `cell`, or a size in `pixels` to choose one for.
    Animation is off unless it is asked for, so that a game's last position can be read at once.
    """

    def __init__(self, board=None, request=None, strict=True, inline=True, pixels=None, **settings):
        super().__init__(pixels, settings.get("scale") or 1)
        settings.setdefault("animation", False)
        if not pixels:
            settings.setdefault("cell", CellSize(16, exact=True))
        self.warnings = []
        self.store = Store.open(self.warnings.append)
        request = request or Request(field=boards.field(board) if board else None)
        request = request.overriding(**settings)
        self.workbench = Workbench(
            self.screen,
            self.store,
            request.overrides,
            lambda warning: self.warnings.append(str(warning)),
            inline,
        )
        self.apps = Applications(self.workbench, load_levels()[0], request)
        if strict:
            self.apps.manager.fail = _raise
        self.mines = self.apps.mines
        self.table, self.game = self.mines.table, self.mines.game
        self.mines.open()
        self.wait(0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.workbench.quit()
        self.store.close()

    def wait(self, ms):
        super().wait(ms)
        wish = self.screen.wish()
        if self.grows and wish != self.screen.rect.extent:
            self.screen.resize(wish, self.screen.scale)
            super().wait(0)

    grows = False
    """Whether the screen follows its windows' wishes, as on a monitor with room to spare."""

    def at(self, place):
        if isinstance(place, Cell):
            place = Pixel(*self.game.field.cell_rect(place).centre)
        return super().at(place)

    @property
    def idle(self):
        """Whether nothing is due but the clock, as the minute turns."""
        return self.screen.timers.wait_ms() == 60_000 - self.clock.ms % 60_000

    def use_imagery(self, **parts):
        """As if the skin had these parts."""
        looks = self.workbench.looks
        looks.imagery = looks.imagery._replace(**parts)
        looks.changed.emit()
        self.wait(0)

    def command(self, *lines):
        """Type lines into the Shell, which must be in front."""
        for line in lines:
            self.type(line)
            self.key("return")

    def board(self):
        """The field as its pixels show it, in the letters of `boards.picture`; `_` is pressed."""
        field, canvas = self.game.field, self.picture()
        tiles = [
            resized(tile.convert("RGB"), field.tile).tobytes()
            for tile in self.workbench.looks.imagery.field
        ]
        letters = dict(zip(tiles, boards.LETTERS, strict=True))
        width, height = field.in_view

        def letter(x, y):
            rect = field.cell_rect(Cell(field.corner.x + x, field.corner.y + y))
            return letters.get(canvas.crop(rect.box).tobytes(), "~")

        return " ".join("".join(letter(x, y) for x in range(width)) for y in range(height))

    def win(self, ms=1000):
        """Clear the field with the mouse, taking `ms` over it."""
        self.click(Cell(0, 0))
        self.wait(ms)
        field = self.table.match.game.field
        for cell in field.grid.cells(field.safe):
            if not self.table.match.game.is_open(cell):
                self.click(cell)
