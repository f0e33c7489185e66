"""A seeded monkey that works the whole Workbench at random, and checks the invariants as it goes.

Blind luck would seldom get past a menu, so it prefers whatever it has used least, and it can see
the mines.
"""

from collections import Counter, deque
from datetime import date
from random import Random

from muimine import i18n
from muimine.apps.mines.scores.name_prompt import NamePrompt
from muimine.apps.shell.window import ShellWindow
from muimine.apps.translator.window import TranslatorWindow
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mui.core.events import (
    Drop,
    Focus,
    Key,
    KeyUp,
    Leave,
    Mod,
    Motion,
    Mouse,
    Press,
    Release,
    Wheel,
)
from muimine.mui.core.gadget import Gadget
from muimine.mui.gadgets.string import String
from muimine.mui.geometry import Extent, Point, Rect
from muimine.mui.menus.strip import MenuStrip
from muimine.mui.theme.border import Part
from muimine.play import boards as play_boards
from muimine.play.request import Request
from muimine.workbench.theming import PROPORTIONAL
from support import invariants
from support.desk import Desk
from support.monkey_folder import confine, files_to_drop, wordy_catalog

_KEYS = [
    *["tab", "return", "space", "left", "right", "up", "down"] * 3,
    *["escape", "home", "end", "pageup", "pagedown", "backspace", "delete", "f1", "f5", "f10"],
    *["f2", "f11"],
    *"abcdefghijklmnoprstuvwxyz1234567890+-..,",
]
_FAST_PLAY = "flag_button", "auto_flags", "dim_numbers", "hide_clock", "figures"
_MODS = [*[Mod.NONE] * 8, Mod.SHIFT, Mod.AMIGA, Mod.ALT, Mod.SHIFT | Mod.AMIGA]
_BUTTONS = [*[Mouse.LEFT] * 4, Mouse.RIGHT, Mouse.MIDDLE]
_WORDS = (
    "7", "12", "40", "0", "Zoë", "Жук", "Ωμέγα", "地雷", "שלום", "e\u0301\u0301", "💣", " ",
    "a_b {n}", '"]]\\', "%s';--", "../..", "~", "/", "\x1b[2J\0\n", "\ud800", "W" * 45,
)  # fmt: skip
_SIZES = (Size(5, 4, 3), Size(9, 9, 10), Size(2, 1, 1), Size(60, 40, 1001), Size(4, 70, 9), None)
_SCREENS = (Extent(640, 400), Extent(641, 403), Extent(800, 600), Extent(1024, 400))
_SCALES = (1, 1, 1, 2)
_SKINS = ("workbench", "deluxe", "plan9", "magicwb", "mono")
_LANGUAGES = ("en", "de", "wordy", "mirrored", "ru", "ar", "ja", "el", "fi", "he", "tr")
_FONTS = ("", "", PROPORTIONAL)
_COMMANDS = (
    "term", "chasemaze -c -t 0 -f chase_one", "help", "stats --level Beginner", "times", "levels",
    "term -g --size 5x4 --mines 3", "chasemaze -l", "chasemaze -f absent", "term --level", "dir",
)  # fmt: skip
_TEXT_GAME_KEYS = "hjkl" * 4 + "ggff nmbRLOuUpHoGtc?qW.,"
_ACTS_IN_A_RUN = 250


def takes_presses(kind):
    return kind.press is not Gadget.press


class Monkey:
    """Everything that it writes is in `folder`, which must hold the program directory."""

    def __init__(self, seed, folder, monkeypatch):
        self.random = Random(seed)
        self.events = Counter()
        self.tally = Counter()
        self.picked = Counter()
        self.looks = set()
        self.seen = set()
        """The gadgets of the windows that it has clicked in, as `_controls` names them."""
        self.reached = set()
        """Those that it has pressed, their classes, their windows' classes, and games' endings."""
        self._pressed = Counter()
        self._dropped = Counter()
        self._history = deque(maxlen=25)
        self._down = set()
        self._ended = None
        self._watching = False
        confine(folder, monkeypatch)
        monkeypatch.setattr(play_boards, "SystemRandom", lambda: Random(self.random.random()))
        monkeypatch.setattr("muimine.play.table.today", lambda: date(2027, 1, 4))
        self._files = files_to_drop(folder)
        self._catalogs = {
            "wordy": wordy_catalog(folder, "de", " Жö"),
            "mirrored": wordy_catalog(folder, "he", " של"),
        }

    def run(self, until):
        while not until():
            with self._start() as self.desk:
                try:
                    for _ in range(_ACTS_IN_A_RUN):
                        if not until():
                            self._act()
                except _QuitError:
                    self.tally["quits"] += 1
                except Exception as error:
                    error.add_note(f"After {self.events.total()} events, the last being:")
                    error.add_note("\n".join(f"  {event!a}" for event in self._history))
                    raise

    @property
    def screen(self):
        return self.desk.screen

    def _start(self):
        run = self.tally["runs"]
        self.tally["runs"] += 1
        self._down.clear()
        scale = _SCALES[run % len(_SCALES)]
        desk = Desk(
            request=Request(size=_SIZES[run % len(_SIZES)]),
            pixels=_SCREENS[0].in_pixels(scale),
            scale=scale,
            skin=_SKINS[run % len(_SKINS)],
            font=_FONTS[run % len(_FONTS)],
            animation=True,
            **dict.fromkeys(_FAST_PLAY, run % 2 == 1),
        )
        language = _LANGUAGES[run % len(_LANGUAGES)]
        desk.workbench.preferences.use(language=self._catalogs.get(language, language))
        desk.grows = run % 2
        desk.apps.lessons.random = Random(run)
        desk.wait(0)
        return desk

    def _act(self):
        playing = self.screen.active is self.desk.game
        novel = self.screen.active and _controls(self.screen.active).keys() - self.reached
        untranslated = TranslatorWindow not in self.reached and i18n.language() != "en"
        unmet = novel and not self.screen.popup and type(self.screen.active) not in self.reached
        wants_time = NamePrompt not in self.reached and not self.desk.table.match.record.aids
        acts = {
            self._poke: 10_000 if unmet else 300 if novel else 12 if playing else 50,
            self._play: 25 if playing else 2,
            self._clear_field: (20 if wants_time else 2) * playing,
            self._pick_from_menu: 2 if self.screen.blocked else 12 if playing else 4,
            self._poke_popup: 200 * bool(self.screen.popup),
            self._work_border: 6,
            self._stray: 5,
            self._press_keys: 14,
            self._type: 3,
            self._use_shell: 60 * isinstance(self.screen.active, ShellWindow),
            self._translate: 10 if untranslated else 1,
            self._wait: 4,
            self._disturb: 4,
            self._drop: 1 if all(self._dropped[file] for file in self._files) else 6,
            self._tidy: max(0, len(self.screen.windows) - 2),
        }
        # Painting is most of the cost, and what goes stale unwatched is likely to stay so.
        self._watching = self.random.random() < 0.15
        self.random.choices(list(acts), acts.values())[0]()
        if self.random.random() < 0.9:
            for button in sorted(self._down, key=lambda _: self.random.random()):
                self._release(button)
        invariants.the_game_follows_the_rules(self.desk)
        self.desk.wait(0)
        if self._watching:
            invariants.windows_are_within_reach(self.desk)
            invariants.a_field_that_fits_does_not_scroll(self.desk)
            invariants.the_game_leaves_room_for_a_hint(self.desk)
            invariants.nothing_is_stale(self.desk)

    # Single events

    def _send(self, event):
        desk = self.desk
        if hasattr(event, "at"):
            event = event._replace(
                at=self._within(Rect(*event.at, 1, 1).in_pixels(desk.screen.scale))
            )
        self._history.append(event)
        self.events[type(event).__name__] += 1
        if self._watching:
            desk.send(event)
        else:
            self.screen.handle(event)
        if self.screen.finished:
            raise _QuitError
        invariants.the_trap_is_set_as_the_bar_says(desk)
        if not self._down:
            invariants.nothing_is_stuck(desk)
        self.looks.add((desk.workbench.settings.skin, desk.workbench.settings.language))
        if (match := desk.table.match).game.over and match is not self._ended:
            self._ended = match
            self.tally[ending := "wins" if match.game.won else "losses"] += 1
            self.reached.add(ending)

    def _press(self, at, button=Mouse.LEFT, mods=Mod.NONE):
        screen, window = self.screen, self.screen.window_at(at)
        self._send(Motion(at))
        free = not (screen.popup or screen.dragging)
        if free and button is Mouse.LEFT and window and screen.accepts_input(window):
            self._note_press(window, at)
        elif free and not window and screen.room.holds(at):
            self.reached.add(type(screen.backdrop))
        trapped = self.desk.apps.manager.traps_right_button()
        self._down.add(button)
        self._send(Press(at, button, mods))
        if free and button is Mouse.RIGHT:
            invariants.the_right_button_obeyed(self.desk, trapped)

    def _note_press(self, window, at):
        controls = _controls(window)
        self.seen.update(controls)
        for gadget in window.gadgets_at(at)[:1]:
            names = [name for name in controls if controls[name] is gadget]
            self._pressed.update(names)
            self.reached.update(names, (type(window), type(gadget), window.border.part_at(at)))

    def _release(self, button=Mouse.LEFT):
        self._down.discard(button)
        self._send(Release(self.screen.pointer or self._anywhere(), button))

    def _click(self, at, button=Mouse.LEFT, mods=Mod.NONE):
        self._press(at, button, mods)
        self._release(button)

    def _key(self, name, mods=Mod.NONE):
        text = "" if mods & ~Mod.SHIFT else {"space": " "}.get(name, name * (len(name) == 1))
        self._send(Key(name, text, mods))
        while self.random.random() < 0.15:
            self._send(Key(name, text, mods, repeat=True))
        if self.random.random() < 0.9:
            self._send(KeyUp(name))

    def _within(self, rect):
        across, down = (self.random.randrange(max(1, side)) for side in rect.extent)
        return Point(rect.x + across, rect.y + down)

    def _anywhere(self):
        return self._within(self.screen.rect.inset(-20, -20))

    def _least_used(self, names, counts):
        """The unused are taken in order, which leaves Close and Quit until last."""
        return min(names, key=lambda name: counts[name] * self.random.random())

    # Acts

    def _gesture(self, at):
        """Whatever a mouse can do at a point. Buttons may be left down."""
        choice, roll = self.random.choice, self.random.random()
        if roll < 0.45:
            self._click(at)
        elif roll < 0.55:
            self._click(at)
            self._click(at)
        elif roll < 0.65:
            self._send(Wheel(at, choice((0, 0, -1, 2)), choice((-9, -1, 0, 1, 3)), choice(_MODS)))
        else:
            self._press(at, choice(_BUTTONS), choice(_MODS))
            for _ in range(self.random.randrange(4)):
                near = self._within(Rect(*at, 0, 0).inset(-40, -40))
                self._send(Motion(choice((near, near, self._anywhere()))))
                if self.random.random() < 0.25:
                    choice((self._press_keys, self._wait, self._disturb, self._second_button))()

    def _second_button(self):
        self._press(self.screen.pointer or self._anywhere(), self.random.choice(list(Mouse)))

    def _poke(self):
        if (window := self.screen.active) and not self.screen.popup:
            controls = _controls(window)
            gadget = controls[name := self._least_used(controls, self._pressed)]
            (self._gesture if self._pressed[name] else self._click)(self._within(gadget.rect))
            if isinstance(gadget, String) and self.random.random() < 0.7:
                self._type()

    def _poke_popup(self):
        popup = self.screen.popup
        parts = [panel.rect for panel in getattr(popup, "panels", ())] or [popup.rect]
        self._gesture(self._within(self.random.choice(parts)))

    def _work_border(self):
        if self.screen.windows:
            parts = self.random.choice([*self.screen.windows, self.screen.active]).border.parts()
            unused = [part for part in parts if part not in self.reached]
            if parts:
                self._gesture(self._within(parts[self.random.choice(unused or list(parts))]))

    def _stray(self):
        icons = self.screen.backdrop.rects().values()
        self._gesture(self._within(self.random.choice([*icons, *[self.screen.rect] * 6])))

    def _pick_from_menu(self):
        """Each step goes down a panel, held open by the right button or left open by a click."""
        held = self.random.random() < 0.3
        self._press(Point(self.screen.rect.right - 5, 5), Mouse.RIGHT if held else Mouse.LEFT)
        if not held:
            self._release()
        if not isinstance(strip := self.screen.popup, MenuStrip):
            return
        if routes := [route for route in _routes(strip.menus) if route[0] != 1 or route[1] < 4]:
            route = self._least_used(routes, self.picked)
            self.picked[route] += 1
            self._send(Motion(strip.titles[route[0]].centre))
            for depth, index in enumerate(route[1:]):
                self._send(Motion(strip.panels[depth].rows[index].centre))
            if held:
                self._release(Mouse.RIGHT)
            else:
                self._click(self.screen.pointer)

    def _play(self):
        """Mostly a sound move, so that games last."""
        view, game = self.desk.game.field, self.desk.table.match.game
        cell = view.cell_at(self._within(view.pixels)) or Cell(0, 0)
        at = self._within(view.cell_rect(cell)).in_units(self.screen.scale)
        mined = game.field.mines & game.grid.bit(cell)
        chord = Mod.SHIFT if game.is_open(cell) else Mod.NONE
        if game.over and self.random.random() < 0.5:
            self._click(self.desk.game.face.rect.centre)
        elif self.random.random() < 0.25:
            self._gesture(at)
        else:
            self._click(at, mods=Mod.AMIGA if mined else chord)

    def _clear_field(self):
        table, view = self.desk.table, self.desk.game.field
        for _ in range(30):
            game = table.match.game
            left = game.grid.cells(game.field.safe & ~game.opened)
            cell = next((one for one in left if view.pixels.covers(view.cell_rect(one))), None)
            if game.over or cell is None or self.screen.active is not self.desk.game:
                return
            flagged = game.flagged & game.grid.bit(cell)
            at = view.cell_rect(cell).centre.in_units(self.screen.scale)
            self._click(at, mods=Mod.AMIGA if flagged else Mod.NONE)
            self.desk.wait(self.random.randrange(40))

    def _press_keys(self):
        window = self.screen.active
        hot = [one.hot_key.lower() for one in window.root.family()] if window else []
        for _ in range(self.random.randint(1, 3)):
            name = self.random.choice([*_KEYS, *filter(None, hot)])
            self._key(name, self.random.choice(_MODS))

    def _type(self):
        word = self.random.choice(_WORDS)
        if self.random.random() < 0.5:
            self._key("a", Mod.AMIGA)
        if self.random.random() < 0.3:
            self.screen.clipboard.write(word)
            self._key("v", Mod.AMIGA)
        else:
            for piece in (word,) if len(word) > 6 else word:
                self._send(Key("", piece))

    def _use_shell(self):
        """A whole command, or else some of the keys of the game that is running."""
        if scene := self.screen.active.scene:
            self.reached.add(type(scene))
            for char in self.random.choices(_TEXT_GAME_KEYS, k=6):
                self._send(Key(char.lower(), char))
        else:
            self.picked[line := self._least_used(_COMMANDS, self.picked)] += 1
            self._key("escape")
            self._send(Key("", line))
            if self.picked[line] > 1 and self.random.random() < 0.3:
                self._key("tab")
            else:
                self._key("return")

    def _translate(self):
        self._send(Motion(self._within((self.screen.active or self.screen).rect)))
        self._key("f8")

    def _wait(self):
        """Waits are short while there is an animation to pay for."""
        desk, match = self.desk, self.desk.table.match
        animated = desk.table.ghost.on or len(self.screen.windows) > 1
        ms = self.random.choice((20, 120, 350) if animated else (50, 600, 2100, 7000))
        shown, ticking = match.elapsed_ms, match.ticking
        self._history.append(f"wait {ms}")
        desk.wait(ms)
        self.tally["waits"] += 1
        if not desk.table.ghost.on:
            assert match.elapsed_ms == shown + ms * ticking

    def _disturb(self):
        roll = self.random.random()
        if roll < 0.25:
            self._send(Leave())
        elif roll < 0.55:
            self._down.clear()  # Another program gets their releases.
            self._send(Focus(False))
            if self.random.random() < 0.5:
                self._wait()
            self._send(Focus(True))
        elif roll < 0.85:
            self._history.append(extent := self.random.choice(_SCREENS))
            self.events["Resize"] += 1
            self.screen.resize(extent, self.random.choice(_SCALES))
            self.desk.wait(0)
        else:
            self._drop()

    def _drop(self):
        """Each file goes alone the first time, so that no other's window can hide its own."""
        files = [self._least_used(self._files, self._dropped)]
        if self._dropped[files[0]] and self.random.random() < 0.3:
            files.append(self.random.choice(self._files))
        if not self.screen.blocked:
            self._dropped.update(files)
        self._send(Drop(tuple(files)))

    def _tidy(self):
        if isinstance(self.screen.active, ShellWindow):  # It keeps Esc for itself.
            self._click(self.screen.active.border.parts()[Part.CLOSE].centre)
        else:
            self._key("escape")


class _QuitError(Exception):
    """The monkey has found one of the ways to quit."""


def _controls(window):
    """The gadgets that take presses, by their window's class, their own class and their order."""
    found, counts = {}, Counter()
    for gadget in invariants.shown(window.root):
        if takes_presses(kind := type(gadget)):
            counts[kind] += 1
            found[type(window), kind, counts[kind]] = gadget
    return found


def _routes(items):
    """The way to each item that can be picked, as an index for each menu on the way."""
    for n, item in enumerate(items):
        if item.usable:
            yield from ((n, *rest) for rest in _routes(item.items)) if item.items else [(n,)]
