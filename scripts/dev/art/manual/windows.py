"""The real windows, each brought to a moment that shows what it is for."""

from random import Random

from art.canvas import Picture, enlarged
from art.manual.player import playing
from muimine.apps.cursormaze.attempt import Attempt
from muimine.apps.cursormaze.route import Search
from muimine.apps.cursormaze.scenes import BAR_HEIGHT
from muimine.apps.cursormaze.window import MazeWindow
from muimine.apps.mines.replay.window import ReplayWindow
from muimine.apps.preview.scenes import SCENES
from muimine.apps.preview.session import NOON, PreviewSession, preview_session
from muimine.formats.boards.position import write_position
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE
from muimine.mines.metrics import Figures
from muimine.mines.record import Aid
from muimine.mui.core.events import Mod, Motion
from muimine.mui.geometry import Extent, Point
from muimine.store.packing import pack_record

_ZOOM = 2
_ROOMY = Extent(960, 600)  # On this screen, no field scrolls and no note covers a window.
_AFTER_THE_TRAP = 0.6  # Seconds.
_GAMES = 600
_SECONDS_BETWEEN_GAMES = 9_700


def proof() -> Picture:
    with playing(BEGINNER, seed=14) as player:
        player.session.apps.mines.game.zoom()
        player.begin()
        player.play_to_a_pattern("hole")
        player.session.key("h", ".", ".")
        return enlarged(player.session.picture(), _ZOOM)


def figures_panel() -> Picture:
    with playing(INTERMEDIATE, seed=3, figures=True) as player:
        player.begin()
        player.play_on(40, thinking_ms=250)
        return _window(player.session)


def replay() -> Picture:
    with playing(EXPERT, seed=5) as player:
        session = player.session
        player.begin()
        player.play_on(thinking_ms=100)
        session.apps.mines.opener.last_replay()
        window = session.window
        assert isinstance(window, ReplayWindow)
        session.key("space", "o")
        window.playback.seek(24_000)
        return _window(session)


def review() -> Picture:
    with playing(EXPERT, seed=11) as player:
        player.begin()
        player.play_on(thinking_ms=500, rashness=0.07)
        player.session.key("r")
        return _window(player.session)


def statistics() -> Picture:
    """Of a player who slowly improves. The figures are made up, and the games share one replay."""
    with playing(INTERMEDIATE, seed=3) as player:
        session, random = player.session, Random(1)
        player.begin()
        replay = pack_record(session.table.match.record)
        for game in range(_GAMES):
            skill = game / _GAMES
            won, bbbv = random.random() < 0.5 + 0.3 * skill, round(random.gauss(65, 8))
            solved = bbbv if won else random.randrange(5, bbbv)
            ms = round(solved * random.lognormvariate(7.3 - 0.8 * skill, 0.15))
            figures = Figures(won, ms, bbbv, solved, round(solved * random.uniform(1.1, 1.6)))
            date = int(NOON) - (_GAMES - game) * _SECONDS_BETWEEN_GAMES
            session.table.store.history.add(INTERMEDIATE, False, date, figures, Aid.NONE, replay)
        session.apps.mines.opener.statistics()
        return _window(session)


def study() -> Picture:
    with playing(EXPERT, seed=5) as player:
        session = player.session
        player.begin()
        player.play_on(40)
        session.screen.clipboard.write(write_position(player.game))
        session.key("v", mods=Mod.AMIGA)
        return _window(session)


def cursor_maze() -> Picture:
    """The pointer follows the route that `--check` finds, until soon after it springs the trap."""
    with preview_session(None) as session:
        session.apps.cursormaze.open("prison")
        window = session.window
        assert isinstance(window, MazeWindow)
        session.key("return", "3")
        course, stage, attempt = window.game.course, window.stage.rect, window.game.scene
        route = Search(course).routes(course.starts[2])[True]
        assert route and isinstance(attempt, Attempt)
        for place, seconds in route.moves():
            session.wait(max(0, round(1000 * (seconds - attempt.run.time))))
            session.send(Motion(Point(stage.x + int(place.x), stage.y + BAR_HEIGHT + int(place.y))))
            while not attempt.begun:
                session.wait(1)
            if attempt.run.sprung_at and seconds > attempt.run.sprung_at + _AFTER_THE_TRAP:
                break
        assert window.game.running
        return _window(session, with_pointer=True)


def previewed(scene: str, name: str | None = None) -> Picture:
    """A window as `catalog preview` shows it. Most of its pictures are named after their scenes."""
    with preview_session(None) as session:
        for shown in SCENES[scene](session):
            if shown == (name or scene):
                return _window(session)
    raise LookupError(name or scene)


def _window(session: PreviewSession, with_pointer: bool = False) -> Picture:
    """The one in front."""
    session.wait(0)
    if not with_pointer:
        session.screen.move_pointer(None)
        session.screen.resize(_ROOMY, 1)
        session.screen.tick()
    session.screen.render()
    rect = session.window.rect
    return enlarged(session.screen.canvas.crop((rect.x, rect.y, rect.right, rect.bottom)), _ZOOM)
