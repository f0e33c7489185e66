"""Judging a recorded game, each move by what the player could see before it.

found = review(record)
for guess in found.mistakes:
    guess.position, guess.cell, guess.judgement, guess.better
"""

from __future__ import annotations

import sys
from math import log10
from typing import NamedTuple

from muimine import progress
from muimine.mines.game import Action, Game, Move, play
from muimine.mines.game_end import GameEnd
from muimine.mines.grid import Mask
from muimine.mines.record import Record
from muimine.solver.judging import Guess, Judgement, judge
from muimine.solver.knowledge import Knowledge

MAX_GUESSES = 1000
"""Each keeps its position and costs an analysis. After so many, only a fatal move is judged."""
FATAL_LUCK = sys.float_info.max
"""No luck is enough to survive a mine. Unlike infinity, JSON can hold this."""
_FAULTS = {
    Judgement.RISKY: GameEnd.RISKY_GUESS,
    Judgement.NEEDLESS: GameEnd.NEEDLESS_GUESS,
    Judgement.KNOWN_MINE: GameEnd.KNOWN_MINE,
}


class Turn(NamedTuple):
    """A click or a chord that opened something, and how long it was since the last that did."""

    thinking_ms: int
    guess: Guess | None
    """None if all that it opened was provably safe."""


class Review(NamedTuple):
    """The findings on one game. The first click is no turn, since nothing could be known then."""

    turns: list[Turn]
    outcome: Game
    complete: bool
    """False if turns were left out, after `MAX_GUESSES`."""

    @property
    def ending(self) -> GameEnd:
        if not self.outcome.lost:
            return GameEnd.WON if self.outcome.won else GameEnd.UNFINISHED
        return (fault(self.guesses[-1]) if self.turns else None) or GameEnd.BAD_LUCK

    @property
    def guesses(self) -> list[Guess]:
        return [turn.guess for turn in self.turns if turn.guess]

    @property
    def mistakes(self) -> list[Guess]:
        return [guess for guess in self.guesses if guess.is_mistake]

    @property
    def accuracy(self) -> float:
        """The share of the turns that were no mistake."""
        return 1 - len(self.mistakes) / len(self.turns) if self.turns else 1.0

    @property
    def luck_had(self) -> float:
        """The chance to survive the guesses that were survived was one in ten to this power."""
        return sum((-log10(1 - guess.risk) for guess in self.guesses if not guess.fatal), 0.0)

    @property
    def luck(self) -> float:
        """The community's figure, ms_toollib's `pluck`: the luck had, unless a guess was fatal."""
        return FATAL_LUCK if any(guess.fatal for guess in self.guesses) else self.luck_had


def review(record: Record) -> Review:
    """Reports its progress. A move that was taken back is not in a record, so it is not judged."""
    game, knowledge = record.outset(), Knowledge()
    turns: list[Turn] = []
    last_ms, guesses, complete = 0, 0, True
    for place, move in enumerate(progress.each(record.moves)):
        before, game = game, play(game, move.action, move.cell)
        if game.opened == before.opened and game.lost == before.lost:
            continue
        if guesses >= MAX_GUESSES and not game.lost:
            complete = False
        elif before.opened:
            doubtful = knowledge.unproved(before, _chosen(before, move), move.cell)
            guess = judge(before, move, place, doubtful, game.lost) if doubtful else None
            turns.append(Turn(move.ms - last_ms, guess))
            guesses += guess is not None
        last_ms = move.ms
    return Review(turns, game, complete)


def fault(guess: Guess) -> GameEnd | None:
    """What kind of mistake a guess was, if any, named as the end that it met or risked."""
    if guess.is_mistake and guess.is_chord and guess.fatal:
        return GameEnd.WRONG_FLAG
    return _FAULTS.get(guess.judgement)


def _chosen(game: Game, move: Move) -> Mask:
    """The cells that a move set out to open. An opening that spreads from them is no risk."""
    cell = game.grid.bit(move.cell)
    if move.action is Action.OPEN:
        return cell
    return game.grid.grow(cell) & ~(game.opened | game.flagged)
