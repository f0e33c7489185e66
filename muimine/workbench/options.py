"""How an application describes its settings, for the Preferences window to show."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from muimine.store.settings import Settings
from muimine.timers import Job


class Option(NamedTuple):
    """One setting: a tick box, or with `choices` a cycle gadget."""

    key: str
    """Its name in `Settings`."""
    label: str
    help: str = ""
    choices: Mapping[Any, str] | None = None
    """Each value, and its words."""
    slider: bool = False
    """Whether the choices are whole numbers from 0, to be slid through."""
    forced: Callable[[Settings], Any] = lambda _: None
    """The value that another setting imposes on it, if any. It is then shown ghosted."""


class PreferencePage(NamedTuple):
    """The settings under one tab."""

    title: str
    options: Sequence[Option]
    button: tuple[str, Job] | None = None
    """The label and the action of a button under them, which leads to more."""
