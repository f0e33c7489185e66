"""A question or a message that must be answered before anything else."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from muimine.mui.core.events import Key
from muimine.mui.core.gadget import Spacer
from muimine.mui.core.screen import Screen
from muimine.mui.core.window import Window
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Padded, Row
from muimine.mui.gadgets.text import Text
from muimine.mui.geometry import Extent
from muimine.mui.theme.border import Part
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame, Ground

_TEXT_ROOM = Extent(12, 8)


class Answer(NamedTuple):
    """A button of a requester, and what it does."""

    label: str
    action: Callable[[], object] | None = None


class Requester(Window):
    """A message with buttons, which blocks every other window until it is answered.

    As on the Amiga, the last answer is the safe one: it has the focus, and Esc gives it.
    """

    gadgets = frozenset({Part.DEPTH})
    modal = True
    margin = Extent(5, 4)
    ground = Ground.REQUESTER

    def __init__(self, screen: Screen, title: str, message: str, *answers: Answer) -> None:
        super().__init__(screen)
        self.message = message
        self._answers = answers
        body = Text(message, Align.CENTRE, columns=56)
        buttons = [Button(answer.label, partial(self._answer, answer)) for answer in answers]
        row = [part for button in buttons for part in (Spacer(), button.weighing(1))]
        spread = row[1:] if len(buttons) > 1 else [*row, Spacer()]
        box = Padded(body, room=_TEXT_ROOM).framed(Frame.MESSAGE)
        self.set_content(title, Column(box, Row(*spread, same_size=True), gap=4), buttons[-1])
        self.default = buttons[0]

    def dismiss(self) -> None:
        self._answer(self._answers[-1])

    def key(self, event: Key) -> bool:
        if super().key(event):
            return True
        if step := self.root.direction.step(event.name):
            self.step_focus(step)
        return bool(step)

    def _answer(self, answer: Answer) -> None:
        self.close()
        if answer.action:
            answer.action()
