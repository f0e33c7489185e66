"""Limits on work. They count steps, never seconds, so no answer depends on the machine."""

from muimine import progress


class OverBudget(Exception):
    """The work was abandoned. Whoever set the budget has a cheaper answer to give."""


class Budget:
    """An allowance of work, counted in steps. Spending past it raises `OverBudget`."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        """Every long search spends often, so this is also where a cancelled one stops."""
        progress.check()
        self.left -= steps
        if self.left < 0:
            raise OverBudget
