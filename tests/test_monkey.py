"""For a long run: MUIMINE_MONKEY_EVENTS=100000 MUIMINE_MONKEY_SEED=7 pytest -s on this file."""

import os
from importlib import import_module
from pkgutil import walk_packages

from muimine import apps, workbench
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.window import Window
from muimine.mui.gadgets.requester import Requester
from muimine.mui.theme.border import Part
from muimine.textui.scene import Scene
from muimine.workbench.progress_window import ProgressWindow
from support.monkey import Monkey, takes_presses

EVENTS = int(os.environ.get("MUIMINE_MONKEY_EVENTS", "2500"))
SEED = int(os.environ.get("MUIMINE_MONKEY_SEED", "1"))
LONG_RUN = EVENTS >= 50_000
MOST_EVENTS = EVENTS + 20_000


def final_kinds(base):
    heirs = [kind for kind in base.__subclasses__() if kind.__module__.startswith("muimine.")]
    return {kind for heir in heirs for kind in final_kinds(heir) or {heir}}


def everything():
    """Every kind of window, of gadget that takes presses, of text game, and of ending."""
    for package in apps, workbench:
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    gadgets = filter(takes_presses, final_kinds(Gadget))
    # The monkey's Workbench waits for slow work, so of the two it can meet only a plain requester.
    windows = final_kinds(Window) - {ProgressWindow} | {Requester}
    parts = {part.asked_for_as for part in Part}  # The rest are not in every style.
    return {*windows, *gadgets, *parts, *final_kinds(Scene), "wins", "losses"}


def test_a_monkey_reaches_everything_and_breaks_nothing(tmp_path, monkeypatch):
    monkey, wanted = Monkey(SEED, tmp_path, monkeypatch), everything()

    def missed():
        """A long run must also press each single gadget of each window."""
        return (wanted | (monkey.seen if LONG_RUN else set())) - monkey.reached

    monkey.run(until=lambda: monkey.events.total() >= (MOST_EVENTS if missed() else EVENTS))

    skins, languages = map(set, zip(*monkey.looks, strict=True))
    print(f"\n{monkey.events.total()} events: {dict(monkey.events)}\n{dict(monkey.tally)}")
    print(f"{len(monkey.seen & monkey.reached)} of {len(monkey.seen)} gadgets", end=", ")
    print(f"{len(final_kinds(Window) & monkey.reached)} windows", end=", ")
    print(f"{len(monkey.picked)} menu items, {len(skins)} skins, {len(languages)} languages")
    assert not missed()
    assert min(len(skins), len(languages)) >= 3
