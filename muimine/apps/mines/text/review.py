"""The text game's review of the game that has just ended."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.review import wording
from muimine.apps.mines.review.place import ReviewPlace
from muimine.apps.mines.text import field, layout
from muimine.apps.mines.text.keys import terminal_keymap, word_for
from muimine.background import LatestTask
from muimine.i18n import tr, tr_number
from muimine.mines.grid import Cell
from muimine.mines.level import size_flaw
from muimine.play.advice import Advice, TargetKind
from muimine.play.second_try import try_again
from muimine.play.table import Table
from muimine.solver.judging import Guess
from muimine.solver.review import Review, review
from muimine.text import without_hot_key
from muimine.textui.events import Input
from muimine.textui.page import BOLD, Line, Page, Phrase, fitting, paragraph
from muimine.textui.panels import Panel
from muimine.timers import Job

_REDRAW_MS = 200
_SCROLL_MARGIN = 3


class ReviewPanel(Panel):
    """Takes the whole page, to show the field as it was before each guess.

    The game's own keys work in it, and any other closes it. `changed` asks for it to be drawn.
    """

    def __init__(self, table: Table, changed: Job) -> None:
        super().__init__(tr("Reviewing the game"))
        self._table, self._changed = table, changed
        self._record = table.match.record.copy()
        self._keymap = terminal_keymap(table.preferences.settings.terminal_keys)
        self._view = layout.fresh_viewport(table.match)
        self._place: ReviewPlace | None = None
        self._reviewing = LatestTask(table.background)
        self._reviewing.start(partial(review, self._record), self._show, failed=self.close)
        table.background.timers.after(_REDRAW_MS, self._follow_progress)

    @property
    def fills_page(self) -> bool:
        return self._place is not None

    def handle(self, given: Input) -> None:
        command = self._keymap.command(word_for(given))
        jobs = self._jobs(self._place) if self._place else {}
        jobs.get(command, self.close)()

    def close(self) -> None:
        super().close()
        self._table.background.timers.cancel(self._follow_progress)
        self._reviewing.close()
        if self._place:
            self._place.close()
        self._changed()

    def draw(self, page: Page) -> None:
        if not (place := self._place):
            page.panel(self.title, [[Phrase(tr_number(self._reviewing.fraction, ".0%"))]])
            return
        guess, advice, width = place.marked_guess, place.advice, page.width - 1
        speech = _speech(place, width)
        focus = guess.cell if guess else (advice and advice.focus) or Cell(0, 0)
        view = self._view = layout.arrange(page, self._view, focus, _SCROLL_MARGIN, len(speech) + 1)
        _result, *figures = wording.figures(place.review)  # The last guess's verdict tells that.
        parts = [[Phrase(f"{name} "), Phrase(value, BOLD)] for name, value in reversed(figures)]
        layout.draw_heading(page, view, fitting(parts, width))
        field.draw_field(page, view, place.game, None, advice or _better_cell(guess), dimming=False)
        if guess:
            field.draw_cursor(page, view, guess.cell)
        layout.draw_footer(page, view, self._key_hints(place), speech)

    def _show(self, found: Review) -> None:
        self._table.background.timers.cancel(self._follow_progress)
        self._place = ReviewPlace(found, self._table.background, self._changed)
        self._changed()

    def _follow_progress(self) -> None:
        self._table.background.timers.after(_REDRAW_MS, self._follow_progress)
        self._changed()

    def _jobs(self, place: ReviewPlace) -> dict[str | None, Job]:
        if place.chosen is None:
            return {}
        return {
            "left": partial(place.choose, place.chosen - 1),
            "right": partial(place.choose, place.chosen + 1),
            "up": partial(place.next_mistake, backwards=True),
            "down": place.next_mistake,
            "step_back": partial(place.turn, -1),
            "step_on": partial(place.turn, 1),
            "retry": partial(self._try_again, place.guesses[place.chosen]),
        }

    def _try_again(self, guess: Guess) -> None:
        if not size_flaw(self._record.size):
            self.close()
            try_again(self._table, self._record, guess.place)

    def _key_hints(self, place: ReviewPlace) -> list[Line]:
        """A narrow page loses the first."""
        wanted = [
            (len(place.guesses) > 1, ("left", "right"), tr("Move")),
            (place.can_turn(1) or place.can_turn(-1), ("step_back", "step_on"), tr("Proof")),
            (len(place.review.mistakes) > 1, ("down",), tr("_Next Mistake")),
            (bool(place.guesses), ("retry",), tr("_Try Again from Here")),
            (True, ("quit",), tr("_Close")),
        ]
        hints = (
            layout.command_hint(self._keymap, without_hot_key(label), *commands)
            for shown, commands, label in wanted
            if shown
        )
        return list(filter(None, hints))


def _speech(place: ReviewPlace, width: int) -> list[Line]:
    if place.chosen is None:
        return paragraph(wording.overview(place.review), width)
    guess = place.guesses[place.chosen]
    heading = f"{place.chosen + 1}/{len(place.guesses)}  {wording.guess_name(guess)}"
    return [*paragraph(heading, width, BOLD), *paragraph(place.text, width)]


def _better_cell(guess: Guess | None) -> Advice | None:
    """Coloured as a hint would colour it."""
    if not (guess and guess.better):
        return None
    return Advice("", guess.better.cell, TargetKind.GUESS if guess.better.risk else TargetKind.SAFE)
