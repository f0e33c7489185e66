"""chasemaze as an application on the Workbench."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from muimine.workbench.application import Application
from muimine.workbench.workbench import Workbench

if TYPE_CHECKING:
    from muimine.textui.commands import Command


class ChasemazeApp(Application):
    """chasemaze's icon and its command.

    It has no window of its own, but plays in the Shell, through `run_in_shell`.
    """

    name = "chasemaze"
    icon = Path(__file__).with_name("icon.png")

    def __init__(self, workbench: Workbench, run_in_shell: Callable[[str], object]) -> None:
        super().__init__(workbench)
        self._run_in_shell = run_in_shell

    @property
    def title(self) -> str:
        return "chasemaze"

    def open(self) -> None:
        self._run_in_shell("chasemaze -f maze_one")

    def commands(self) -> Sequence[Command]:
        from muimine.apps.chasemaze.command import shell_command

        return [shell_command(self.screen.timers, lambda: nullcontext(self.workbench.store))]
