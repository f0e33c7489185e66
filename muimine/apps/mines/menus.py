"""The Game and Level menus."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines import sharing
from muimine.apps.mines.game_window import GameWindow
from muimine.apps.mines.opener import Opener
from muimine.i18n import tr, tr_name
from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.mui.menus.item import SEPARATOR, Item
from muimine.play.wording import grade_name
from muimine.text import shorten
from muimine.timers import Job

_LEVEL_KEYS = "1234567890"
_LEVELS_IN_A_MENU = 20
_LONGEST_NAME = 32


def build_menus(game: GameWindow, opener: Opener) -> list[Item]:
    levels = [*_levels(game), _custom(opener), SEPARATOR, *_grade_and_daily(game)]
    return [Item(tr("Game"), items=_game(game, opener)), Item(tr("Level"), items=levels)]


def _game(game: GameWindow, opener: Opener) -> list[Item]:
    table = game.table
    return [
        Item(tr("Start New Game"), game.new_game, tr("S", context="shortcut for Start New Game")),
        Item(
            tr("Pause"),
            game.toggle_pause,
            tr("P", context="shortcut for Pause"),
            table.match.paused,
            table.match.under_way,
        ),
        Item(
            tr("Undo"),
            partial(_in_view, game, table.undo),
            tr("Z", context="shortcut for Undo"),
            enabled=table.can_undo,
        ),
        Item(
            tr("Redo"),
            partial(_in_view, game, table.redo),
            tr("Y", context="shortcut for Redo"),
            enabled=table.can_redo,
        ),
        SEPARATOR,
        Item(tr("Board"), items=_board(game, opener)),
        Item(tr("Assistance"), items=_assistance(game)),
        Item(tr("Options"), items=_options(game)),
        SEPARATOR,
        Item(
            tr("Show Best Times..."),
            opener.best_times,
            tr("B", context="shortcut for Show Best Times"),
        ),
        Item(tr("Statistics..."), opener.statistics),
        Item(
            tr("Setup Levels..."),
            opener.level_editor,
            tr("L", context="shortcut for Setup Levels"),
        ),
        Item(
            tr("Setup Imagery..."),
            opener.imagery,
            # i18n: One letter, typed with Ctrl. Best left as it is.
            tr("G", context="shortcut for Setup Imagery"),
        ),
        SEPARATOR,
        Item(tr("Controls..."), opener.controls),
        Item(
            tr("Program Info..."),
            opener.program_info,
            tr("I", context="shortcut for Program Info"),
        ),
    ]


def _board(game: GameWindow, opener: Opener) -> list[Item]:
    table = game.table
    return [
        Item(
            tr("Play This Board Again"),
            partial(_in_view, game, table.dealer.retry),
            tr("R", context="shortcut for Play This Board Again"),
            enabled=table.dealer.can_retry,
        ),
        Item(tr("Watch Replay"), opener.last_replay, enabled=table.match.game.over),
        # i18n: Judges the guesses in the game that has just ended.
        Item(tr("Review This Game"), opener.review, enabled=table.match.game.over),
        SEPARATOR,
        Item(
            tr("Copy Game Code"),
            partial(sharing.copy_code, game),
            tr("C", context="shortcut for Copy Game Code"),
            enabled=table.dealer.can_retry,
        ),
        Item(
            # i18n: Copies what the player can see of the field, as text.
            tr("Copy Position"),
            partial(sharing.copy_position, game),
            enabled=bool(table.match.game.opened) and not table.match.paused,
        ),
        Item(tr("Copy Daily Result"), partial(sharing.copy_daily_result, game)),
        Item(
            tr("Paste"),
            partial(sharing.paste, game),
            tr("V", context="shortcut for Paste Game Code"),
        ),
    ]


def _assistance(game: GameWindow) -> list[Item]:
    table, odds, ghost = game.table, game.table.assistant.showing_odds, game.table.ghost.on
    return [
        Item(
            tr("Hint"),
            partial(_in_view, game, game.hint),
            tr("H", context="shortcut for Hint"),
            enabled=not table.match.game.over,
        ),
        Item(
            tr("Explain a Cell"),
            partial(_in_view, game, game.ask),
            enabled=table.assistant.can_explain,
        ),
        Item(
            tr("Probabilities"),
            partial(table.assistant.show_odds, not odds),
            tr("O", context="shortcut for Probabilities"),
            odds,
        ),
        # i18n: A creature that plays by itself when the player is idle.
        Item(tr("Ghost"), partial(table.ghost.switch, not ghost), ticked=ghost),
    ]


def _options(game: GameWindow) -> list[Item]:
    settings = game.workbench.settings
    rules = {
        FirstClick.ANY: tr("First Click: Any"),
        FirstClick.SAFE: tr("First Click: Safe"),
        FirstClick.OPENING: tr("First Click: Opening"),
        FirstClick.NO_GUESS: tr("First Click: No Guess"),
    }
    return [
        *(
            Item(
                label,
                partial(game.table.dealer.choose_rule, rule),
                ticked=rule is settings.rule,
            )
            for rule, label in rules.items()
        ),
        SEPARATOR,
        Item(
            tr("Question Marks"),
            partial(game.workbench.preferences.change, marks=not settings.marks),
            ticked=settings.marks,
        ),
        Item(
            # i18n: To chord is to open the neighbours of a number whose mines are all flagged.
            tr("Left Click Chords"),
            partial(game.workbench.preferences.change, left_chords=not settings.left_chords),
            ticked=settings.left_chords,
        ),
        SEPARATOR,
        Item(tr("Preferences") + "...", partial(game.workbench.option_wanted.emit, "first_click")),
    ]


def _levels(game: GameWindow) -> list[Item]:
    record = game.table.match.record
    current = None if record.day else record.size
    items = [
        Item(
            shorten(tr_name(name), _LONGEST_NAME),
            partial(game.new_game, size),
            _LEVEL_KEYS[n : n + 1],
            size == current,
        )
        for n, (name, size) in enumerate(game.table.levels)
    ]
    for first in reversed(range(_LEVELS_IN_A_MENU, len(items), _LEVELS_IN_A_MENU)):
        # i18n: Leads to the rest of a long list of levels.
        items[first:] = [Item(tr("More"), items=items[first:])]
    return items


def _custom(opener: Opener) -> Item:
    return Item(tr("Custom") + "...", opener.custom_size)


def _grade_and_daily(game: GameWindow) -> list[Item]:
    table = game.table
    grades = [
        Item(
            grade_name(grade),
            partial(_in_view, game, partial(table.dealer.choose_grade, grade)),
            ticked=grade is game.workbench.settings.grade,
        )
        for grade in Grade
    ]
    return [
        # i18n: How hard the reasoning is that a board needs: Easy, Medium, Hard or Evil.
        Item(tr("Grade"), items=grades),
        Item(
            # i18n: One board for each day, the same for every player.
            tr("Daily Board"),
            partial(_in_view, game, table.play_daily),
            ticked=bool(table.match.record.day),
        ),
    ]


def _in_view(game: GameWindow, action: Job) -> None:
    """Do something to the game with its window in front."""
    game.come_forward()
    action()
