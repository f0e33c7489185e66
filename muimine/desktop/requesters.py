"""Messages and questions."""

from __future__ import annotations

from collections.abc import Callable

from muimine.i18n import tr
from muimine.mui.requester import Answer, Requester
from muimine.mui.screen import Screen

_LONGEST_MESSAGE = 900  # A requester must fit the screen. Standard error has the whole of it.


def tell(screen: Screen, message: str) -> None:
    if len(message) > _LONGEST_MESSAGE:
        message = message[:_LONGEST_MESSAGE] + "…"
    # i18n: A button. _ marks its hot key.
    Requester(screen, "MUIMine", message, Answer(tr("_Continue"))).open()


def confirm(screen: Screen, question: str, yes: Callable[[], object]) -> None:
    # i18n: A button. _ marks its hot key.
    answers = Answer(tr("_Yes"), yes), Answer(tr("_No"))
    Requester(screen, "MUIMine", question, *answers).open(over=screen.active)
