from types import SimpleNamespace

import pytest

from muimine import i18n
from muimine.apps.cursormaze import panels
from muimine.apps.cursormaze.attempt import Phase
from muimine.apps.cursormaze.run import Ending
from muimine.apps.cursormaze.scenes import BAR_HEIGHT, STAGE, Title, Victory
from muimine.apps.cursormaze.window import MazeWindow
from muimine.mui.core.events import Focus, Key, KeyUp, Leave, Mouse, Shift
from muimine.mui.geometry import Extent
from muimine.mui.theme import own_font
from support.courses import EASY_WAY, script
from support.desk import Desk
from support.sounds import Ear


class Player(Desk):
    def __init__(self, course="easy"):
        super().__init__()
        self.ear = Ear(self)
        self.apps.cursormaze.open(course)
        self.maze = MazeWindow.find(self.screen)
        self.wait(20)

    @property
    def scene(self):
        return self.maze.game.scene

    def spot(self, x, y):
        """Where a place in the maze is on the screen."""
        stage = self.maze.stage.inner
        return stage.x + int(x), stage.y + BAR_HEIGHT + int(y)

    def push(self, label):
        [box] = [button.box for button in panels.buttons(self.maze.game) if button.label == label]
        self.click(self.spot(box.centre.x, box.centre.y - BAR_HEIGHT))

    def rest(self, x, y):
        self.move(self.spot(x, y))
        self.clock.ms += 600
        self.wait(20)

    def set_off(self):
        self.push("Start")
        self.rest(60, 50)
        assert self.scene.phase is Phase.RUNNING


@pytest.fixture
def player():
    with Player() as player:
        yield player


def test_it_opens_from_its_icon_and_from_the_menu_and_fits_the_screen():
    with Desk() as desk:
        icon = desk.screen.backdrop.rects()["cursormaze"]
        desk.click(icon)
        desk.click(icon)
        first = desk.window
        assert first.title == "Cursor Maze"
        assert desk.screen.wish() == (640, 400)
        desk.menu("Workbench", "Cursor Maze")
        assert desk.window is first


def test_lose_then_win_from_another_start_point_and_fly_the_balloon(player):
    player.set_off()
    player.move(player.spot(200, 50))
    assert player.scene.run.ending is Ending.WALL
    player.click(player.spot(*EASY_WAY[0]))
    player.rest(*EASY_WAY[0])
    for place in EASY_WAY:
        player.move(player.spot(*place))
        player.wait(20)
    assert isinstance(player.scene, Victory)
    assert player.maze.game.best_times == [None, player.scene.seconds, None, None, None]

    def skin():
        player.wait(20)
        x, y = player.scene.balloon.centre
        red, _, blue = player.picture().getpixel(player.spot(x, y - BAR_HEIGHT))
        return "red" if red > blue else "blue"

    assert skin() == "red"
    player.key(*["left"] * 23)
    assert skin() == "blue"
    player.push("Play again")
    assert (player.scene.start, player.scene.phase) == (1, Phase.WAITING)


def test_a_win_offers_the_next_course_and_the_next_start_begins_there():
    with Player(None) as player:
        assert player.maze.game.course.name == "Open Day"
        player.key("2")
        player.rest(*EASY_WAY[0])
        for place in EASY_WAY:
            player.move(player.spot(*place))
            player.wait(20)
        player.key("return")
        player.wait(20)
        cycle = player.maze._cycle
        assert (player.maze.game.course.name, cycle.entries[cycle.chosen]) == ("Prison", "Prison")
        player.assert_nothing_stale()
    with Player(None) as player:
        assert player.maze.game.course.name == "Prison"


def test_it_can_be_played_with_no_mouse_at_all(player):
    player.key("right")
    assert player.maze.game.course.name == "Prison"
    player.key("left", "5")
    for arrow, ms in ("right", 750), ("up", 900), ("left", 800), ("up", 1400), ("right", 900):
        player.send(Key(arrow))
        player.clock.ms += ms
        player.send(KeyUp(arrow))
    assert isinstance(player.scene, Victory)
    player.key("escape")
    assert isinstance(player.scene, Title)
    player.key("escape")
    assert not player.maze.is_open


def test_a_flick_right_out_of_the_window_loses(player):
    player.set_off()
    player.move((0, 100))
    assert player.scene.run.ending is Ending.WALL


@pytest.mark.parametrize("away_ms", [0, 200])
def test_leaving_the_screen_and_coming_back_elsewhere_loses(player, away_ms):
    player.set_off()
    player.send(Leave())
    player.wait(away_ms)
    player.move(player.spot(80, 100))
    assert player.scene.run.ending is Ending.WALL


@pytest.mark.parametrize(
    "interruption",
    [
        lambda player: player.key("space"),
        lambda player: player.key("tab"),
        lambda player: player.apps.prefs.open(),
        lambda player: player.press(player.screen.pointer, Mouse.RIGHT),
        lambda player: player.send(Leave(), Focus(gained=False)),
        lambda player: player.workbench.notices.tell("Something is in the way."),
        lambda player: player.screen.resize(Extent(900, 600), 1),
    ],
    ids=["space", "tab", "window", "menus", "program", "requester", "resize"],
)
def test_an_interruption_pauses_rather_than_kills(player, interruption):
    player.set_off()
    interruption(player)
    player.wait(0)
    before = player.scene.run
    player.move(player.spot(560, 30))
    player.wait(5000)
    assert (player.scene.phase, player.scene.run) == (Phase.PAUSED, before)


def test_a_pointer_that_stayed_in_its_place_need_not_move_to_go_on(player):
    player.set_off()
    player.key("space", "space")
    player.wait(600)
    assert player.scene.phase is Phase.RUNNING


def test_a_covered_window_comes_forward_when_the_run_starts(player):
    player.push("Start")
    player.screen.swap_depth(player.maze)
    assert player.screen.windows[-1] is not player.maze
    player.rest(60, 50)
    assert player.screen.windows[-1] is player.maze


def test_nothing_is_drawn_while_nothing_moves_or_once_it_has_closed(player):
    assert player.screen.timers.wait_ms() <= 16
    player.push("Start")
    player.wait(40)
    assert player.idle
    player.assert_nothing_stale()
    player.rest(60, 50)
    player.maze.close()
    player.wait(0)
    assert player.idle


@pytest.mark.parametrize(("course", "start"), [("prison", (212, 30)), ("cruel", (570, 140))])
def test_redrawing_only_what_moves_leaves_nothing_behind(course, start):
    with Player(course) as player:
        player.key("3")
        player.rest(*start)
        if course == "prison":
            player.move(player.spot(300, 31))
            assert player.scene.run.sprung_at
        for ms in (0, 0, 100, 900, 2000, 7000, 0):
            player.clock.ms += ms
            player.wait(16)
            player.assert_nothing_stale()
        assert player.maze.game.running


def test_the_music_ends_with_the_window_and_the_choice_is_remembered():
    with Player() as player:
        assert player.ear.music
        player.maze.close()
        assert not player.ear.music
    with Player() as player:
        player.click("Stop")
        assert not player.ear.music
    with Player() as player:
        assert not player.ear.music
        player.key("p")
        assert player.ear.music


def test_the_start_the_trap_and_a_loss_each_sound_once(player):
    player.set_off()
    player.wait(100)
    player.scene.run = player.scene.run._replace(sprung_at=player.scene.run.time)
    player.wait(100)
    player.move(player.spot(60, 0))
    player.wait(100)
    assert player.ear.heard() == ["maze_start", "maze_trap", "maze_lose"]


def test_an_escape_sounds_once(player):
    player.key("2")
    for place in EASY_WAY:
        player.rest(*place)
    player.key("left")
    player.wait(100)
    assert player.ear.heard()[-2:] == ["maze_start", "maze_win"]


def test_a_bad_course_is_reported_and_f5_loads_it_once_mended(tmp_path):
    course = tmp_path / "mine.lua"
    course.write_text(script(exit=None))
    with Player(str(course)) as player:
        assert "mine.lua: exit must be" in player.window.message
        assert player.maze.game.course.name == "Open Day"
        course.write_text(script())
        player.key("return", "f5")
        assert player.maze.game.course.name == "Mine"
        assert len(player.warnings) == 1


def test_texts_half_as_long_again_stay_inside_their_panels(player):
    def longer(message, context):
        return message + " " + "wide " * (len(message) // 10)

    def check():
        panel = panels.panel(player.maze.game)
        assert all(STAGE.holds(corner) for corner in panel.box.corners())
        assert all(own_font.text_width(line) < panel.box.width for line in panel.lines)
        for label, _, box in panel.buttons:
            assert own_font.text_width(label) < box.width
            assert all(panel.box.holds(corner) for corner in box.corners())

    i18n.use(
        SimpleNamespace(language="en", right_to_left=False, text=longer, plural=lambda *_: None)
    )
    player.workbench.looks.changed.emit()
    assert player.screen.wish() == (640, 400)
    player.key("return")
    check()
    player.rest(60, 50)
    player.move((0, 100))
    check()
    player.maze.game.scene = Victory(0, 0, 123.45, is_best=True)
    check()


def test_shift_slows_an_arrow_that_is_already_held():
    def distance(*events):
        with Player() as player:
            player.push("Start")
            start = player.scene.run.place.x
            player.send(Key("right"), *events)
            player.wait(200)
            return player.scene.run.place.x - start

    assert 0 < distance(Shift(down=True)) < distance() * 0.75
