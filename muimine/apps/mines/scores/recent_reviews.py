"""The reviews of a level's latest games: those that are stored, and working out the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from muimine import progress
from muimine.apps.mines.review.names import thousandths
from muimine.background import Background, LatestTask
from muimine.mines.game_end import GameEnd
from muimine.mines.record import Aid
from muimine.store.selection import Selection, size_of
from muimine.store.store import Store
from muimine.timers import Job

RECENT_GAMES = 200
MOST_CELLS = 10_000
"""A game on a larger field may take minutes, so it is reviewed only when that is asked for."""
_BATCH = 10
_ENDS = {end.value: end for end in GameEnd if end is not GameEnd.UNFINISHED}


class Finding(NamedTuple):
    """What the statistics keep of a game's review."""

    ending: GameEnd
    thousandths: int
    """The accuracy, rounded down."""
    guesses: int


class Findings(NamedTuple):
    """What is known of a level's latest games, by their ids."""

    known: Mapping[int, Finding]
    waiting: Sequence[int] = ()
    """Those that are still to be reviewed, newest first."""

    @property
    def endings(self) -> dict[GameEnd, int]:
        counts = Counter(finding.ending for finding in self.known.values())
        return {end: counts[end] for end in _ENDS.values()}

    @property
    def thousandths(self) -> list[int]:
        """Each game's accuracy, oldest first."""
        return [self.known[game_id].thousandths for game_id in sorted(self.known)]

    @property
    def accuracy(self) -> float | None:
        return sum(self.thousandths) / len(self.known) / 1000 if self.known else None


def stored_findings(store: Store, selection: Selection) -> Findings:
    latest = store.history.games(selection, RECENT_GAMES)
    own = {game.id: game for game in latest if Aid.GHOST not in game.aids}
    known = {
        game.game_id: Finding(_ENDS[game.ending], game.accuracy, game.guesses)
        for game in store.reviews.games(selection)
        if game.game_id in own and game.ending in _ENDS
    }
    waiting = [game.id for game in own.values() if game.has_replay and game.id not in known]
    return Findings(known, waiting if size_of(selection).cells <= MOST_CELLS else ())


def review_more(store: Store, findings: Findings, count: int) -> Findings:
    """With the newest `count` of the waiting games reviewed. It stores nothing."""
    known = dict(findings.known)
    for game_id in progress.each(findings.waiting[:count]):
        if record := store.history.load_record(game_id):
            from muimine.solver.review import review

            found = review(record)
            if found.outcome.over:  # Or else the replay is damaged.
                accuracy = thousandths(found.accuracy)
                known[game_id] = Finding(found.ending, accuracy, len(found.guesses))
    return Findings(known, findings.waiting[count:])


class RecentReviews:
    """Reviews and stores a level's games on another thread, and calls `changed` as they come."""

    def __init__(self, store: Store, background: Background, changed: Job) -> None:
        self.findings = Findings({})
        self._store = store
        self._writer = background.writer
        self._task = LatestTask(background)
        self._changed = changed
        self._level: Selection | None = None

    @property
    def busy(self) -> bool:
        return self._task.busy

    def follow(self, selection: Selection) -> None:
        """Begin on a level, unless that is the one in hand."""
        if self._level != selection:
            self._level = selection
            self._task.start(partial(stored_findings, self._store, selection), self._take)

    def stop(self) -> None:
        """The next `follow` reads the history afresh."""
        self._level = None
        self._task.cancel()

    def close(self) -> None:
        self._task.close()

    def _take(self, findings: Findings) -> None:
        self.findings = findings
        if findings.waiting:
            self._task.start(partial(review_more, self._store, findings, _BATCH), self._keep)
        self._changed()

    def _keep(self, findings: Findings) -> None:
        for game_id in findings.known.keys() - self.findings.known.keys():
            ending, *figures = findings.known[game_id]
            self._writer.submit(partial(self._store.reviews.save, game_id, ending.value, *figures))
        self._take(findings)
