"""The commands that an application offers to the Shell."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from muimine.textui.arguments import Syntax
from muimine.textui.scene import Scene

Outcome: TypeAlias = Iterable[str] | Callable[[], Scene]
"""Lines to print, or a function that starts a text game."""


class Command(NamedTuple):
    """Something that can be typed in the Shell."""

    syntax: Syntax
    run: Callable[[Namespace], Outcome]
    """Called on another thread, where it may be slow or raise a Problem. A game starts on ours."""
    values: Callable[[str], Iterable[str]] = lambda _: ()
    """What may follow an option, for completion."""
