import json
import subprocess
import sys
from functools import reduce
from operator import or_

import pytest

from muimine.content.replays import read_replay_file, write_game_file
from muimine.formats.replays.replay import Replay
from muimine.mines.game import Action, play
from muimine.mines.game_end import GameEnd
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, Size
from muimine.mines.match import Match
from muimine.mines.record import Record
from muimine.progress import Cancelled, Progress
from muimine.solver import Position, analyse, knowledge
from muimine.solver import review as reviewing
from muimine.solver.judging import TOLERANCE, Judgement
from muimine.solver.review import FATAL_LUCK, review
from support.boards import Clock, field
from support.players import played_game
from support.positions import layouts
from support.replays import muddled_game, replay_of, short_win

# Opening 0,0 shows a 1 that has one mine among three cells. The other twelve hold two.
CORNER = ".*.. .... ...* .*.."
# Opening 0,0 proves that 2,2 is a mine and that other cells are safe, but not what 0,4 is.
STARTED = "...* .... ..** .... *..."

PLUCK = """
import json, sys, ms_toollib
def pluck(path):
    video = getattr(ms_toollib, path[-3:].capitalize() + "Video")(path)
    video.parse(); video.analyse(); video.analyse_for_features(["pluck"])
    video.current_time = 1e8
    return video.pluck
print(json.dumps(list(map(pluck, sys.argv[1:]))))
"""


def reviewed(rows, script):
    return review(replay_of(rows, script).record)


def plucks(paths):
    """In a process of its own, which the library can abort."""
    pytest.importorskip("ms_toollib")
    command = [sys.executable, "-c", PLUCK, *map(str, paths)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_a_game_of_proved_moves_has_no_guess():
    found = review(short_win().record)
    assert [turn.thinking_ms for turn in found.turns] == [2500]  # Its chord opens nothing.
    assert (found.guesses, found.accuracy, found.luck, found.ending) == ([], 1, 0, GameEnd.WON)


def test_a_game_with_no_move_or_no_field_has_nothing_to_judge():
    found = review(Record(BEGINNER))
    assert (found.turns, found.accuracy, found.luck, found.ending) == ([], 1, 0, GameEnd.UNFINISHED)


def test_the_first_click_is_no_guess_even_on_a_mine():
    found = reviewed(CORNER, "0 flag 3 3; 0 open 1 0")
    assert (found.turns, found.luck, found.ending) == ([], 0, GameEnd.BAD_LUCK)


def test_a_forced_guess_is_judged_by_its_risk_and_not_by_its_result():
    (best,) = reviewed(CORNER, "0 open 0 0; 900 open 3 2").guesses
    assert (best.judgement, best.fatal, best.better) == (Judgement.BEST, True, None)
    assert best.risk == best.least_risk == pytest.approx(2 / 12)
    (risky,) = reviewed(CORNER, "0 open 0 0; 900 open 1 1").guesses
    assert (risky.judgement, risky.fatal) == (Judgement.RISKY, False)
    assert (risky.risk, risky.better.risk) == pytest.approx((1 / 3, 2 / 12))


@pytest.mark.parametrize(
    ("rows", "script", "ending"),
    [
        (CORNER, "0 open 0 0; 1 open 3 2", GameEnd.BAD_LUCK),
        (CORNER, "0 open 0 0; 1 open 1 0", GameEnd.RISKY_GUESS),
        (CORNER, "0 open 0 0; 1 flag 1 1; 2 chord 0 0", GameEnd.WRONG_FLAG),
        (STARTED, "0 open 0 0; 1 open 0 4", GameEnd.NEEDLESS_GUESS),
        (STARTED, "0 open 0 0; 1 open 2 2", GameEnd.KNOWN_MINE),
        (STARTED, "0 open 0 0", GameEnd.UNFINISHED),
    ],
)
def test_what_ended_the_game(rows, script, ending):
    assert reviewed(rows, script).ending is ending


def test_a_toss_that_must_come_is_no_mistake_while_other_cells_are_safe():
    (toss,) = reviewed("....* ..... ...** ..*.. ..... *...*", "0 open 0 0; 1 open 4 1").guesses
    assert (toss.risk, toss.least_risk, toss.judgement) == (0.5, 0, Judgement.BEST)


def test_an_even_chance_that_a_safe_cell_would_settle_is_needless():
    (guess,) = reviewed("*..*. ..... ....* .....", "0 open 2 2; 1 open 4 0").guesses
    assert (guess.risk, guess.judgement) == (0.5, Judgement.NEEDLESS)


def test_risks_and_judgements_agree_with_brute_force():
    seen = set()
    for seed in range(150):
        record = muddled_game(seed, Size(5, 3, 3), blunders=0.2).record
        guesses, game = {guess.place: guess for guess in review(record).guesses}, record.outset()
        for place, (_, action, cell) in enumerate(record.moves):
            before, game = game, play(game, action, cell)
            if not before.opened or (game.opened == before.opened and not game.lost):
                assert place not in guesses
                continue
            grid, position = game.grid, Position.from_game(before, 3)
            cells = [cell] if action is Action.OPEN else grid.block(cell)
            chosen, possible = grid.mask(cells) & ~before.flagged, layouts(position)

            def risk(mask, possible=possible):
                return sum(bool(mines & mask) for mines in possible) / len(possible)

            assert (place in guesses) == bool(risk(chosen))
            if guess := guesses.get(place):
                least = min(risk(grid.bit(each)) for each in grid.cells(position.covered))
                assert (guess.risk, guess.least_risk) == pytest.approx((risk(chosen), least))
                assert (guess.position, guess.fatal) == (position, game.lost)
                assert (guess.judgement is Judgement.KNOWN_MINE) == (risk(chosen) == 1)
                if guess.judgement is Judgement.NEEDLESS:
                    assert not reduce(or_, possible) & grid.bit(guess.better.cell)
                elif guess.judgement is Judgement.RISKY:
                    assert guess.risk - TOLERANCE > risk(grid.bit(guess.better.cell)) >= least > 0
                elif guess.judgement is Judgement.BEST and not least:
                    assert guess.risk == pytest.approx(0.5)
                seen.add((guess.judgement, guess.is_chord))
    assert {judgement for judgement, _ in seen} == set(Judgement)
    assert sum(is_chord for _, is_chord in seen) >= 3


def test_the_guessers_own_choice_is_never_a_mistake_though_it_is_not_always_the_safest():
    reviews = [review(played_game(Size(12, 8, 20), seed)) for seed in range(60)]
    assert all(found.accuracy == 1 for found in reviews)
    guesses = [guess for found in reviews for guess in found.guesses]
    assert any(guess.risk > guess.least_risk + TOLERANCE for guess in guesses)


def test_reading_the_numbers_nearby_proves_just_what_the_whole_position_does():
    record = played_game(EXPERT, 3, rashness=0.2, lucky=True)
    game, unproved = record.outset(), []
    for place, (_, action, cell) in enumerate(record.moves):
        seen = Position.from_game(game, EXPERT.mines)
        if action is Action.OPEN and game.opened and analyse(seen).probability(cell):
            unproved.append(place)
        game = play(game, action, cell)
    assert [guess.place for guess in review(record).guesses] == unproved != []


def test_a_huge_field_is_analysed_whole_only_for_a_move_in_doubt(monkeypatch):
    small = played_game(INTERMEDIATE, 1)
    rows = ["".join(".*"[mine] for mine in small.field.grid.unpack(row, range(1))[:16])
            for row in small.field.grid.rows(small.field.mines)]  # fmt: skip
    huge = field(" ".join([row + "*" * 484 for row in rows] + ["*" * 500] * 484))
    analysed = []
    monkeypatch.setattr(knowledge, "analyse", lambda seen: analysed.append(seen) or analyse(seen))
    found = review(Record(huge.size, field=huge, moves=small.moves))
    assert len(found.turns) > 50
    assert len(analysed) < len(found.guesses) + 5


def test_after_too_many_guesses_only_a_fatal_one_is_judged(monkeypatch):
    monkeypatch.setattr(reviewing, "MAX_GUESSES", 1)
    found = reviewed(CORNER, "0 open 0 0; 1 open 3 3; 2 open 0 3; 3 open 1 0")
    assert [guess.cell for guess in found.guesses] == [Cell(3, 3), Cell(1, 0)]
    assert not found.complete


def test_a_move_that_was_taken_back_is_not_judged():
    board = field(CORNER)
    match = Match(Record(board.size, field=board), Clock())
    for cell in Cell(0, 0), Cell(1, 0):
        match.play(Action.OPEN, cell)
    match.undo()
    match.play(Action.OPEN, Cell(3, 3))
    assert [guess.cell for guess in review(match.record).guesses] == [Cell(3, 3)]


def test_it_reports_its_progress_and_can_be_stopped():
    record, watcher = played_game(BEGINNER, 1), Progress()
    watcher.run(lambda: review(record))
    assert watcher.fraction > 0.9
    watcher.cancel()
    with pytest.raises(Cancelled):
        watcher.run(lambda: review(record))


def test_luck_is_ms_toollibs_pluck_in_real_replays(corpus):
    paths = [path for kind in ("avf", "evf", "rmv") for path in corpus.glob(f"replays/*.{kind}")]
    lucks = [review(read_replay_file(path).record).luck for path in paths]
    assert lucks == pytest.approx(plucks(paths), abs=1e-9)
    assert len(paths) >= 7


def test_luck_is_ms_toollibs_pluck_in_our_own_games(tmp_path):
    records = [played_game(INTERMEDIATE, seed, 0.1, lucky=seed % 3 > 0) for seed in range(6)]
    records += [muddled_game(seed, Size(8, 8, 10), blunders=0).record for seed in range(6)]
    paths = [tmp_path / f"{n}.evf" for n in range(len(records))]
    for path, record in zip(paths, records, strict=True):
        write_game_file(path, Replay(record))
    lucks = [review(record).luck for record in records]
    assert lucks == pytest.approx(plucks(paths), abs=1e-9)
    assert FATAL_LUCK in lucks
