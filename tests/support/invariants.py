"""What must hold after any event whatever. Each check takes a Desk."""

from PIL import ImageChops

from muimine.apps.mines.field.counters import Face
from muimine.apps.mines.text.scene import MinesScene
from muimine.apps.shell.window import ShellWindow
from muimine.mui.menus.strip import MenuStrip
from muimine.workbench.window import front_application


def shown(gadget):
    """A gadget and all inside it, but for those that were given no room."""
    return [gadget, *(one for child in gadget.children if child.rect for one in shown(child))]


def nothing_is_stuck(desk):
    """For when every button is up."""
    screen, field = desk.screen, desk.game.field
    assert not screen.dragging
    assert not [one for window in screen.windows for one in window.root.family() if one.pressed]
    if desk.game.is_open:
        assert not field.tense
        assert not field.contents.pressed
        assert desk.game.face.face is not Face.ANXIOUS or desk.table.current.dealing


def _text_game(desk):
    """Whether Minesweeper is running in the Shell."""
    shell = ShellWindow.find(desk.screen)
    return shell and isinstance(shell.scene, MinesScene)


def the_trap_is_set_as_the_bar_says(desk):
    match, trapped = desk.table.match, desk.apps.manager.traps_right_button()
    if front_application(desk.screen) is desk.mines and desk.game.is_open:
        assert trapped or not match.ticking
        assert not (trapped and (match.paused or match.game.over))
    elif trapped:
        assert _text_game(desk) or front_application(desk.screen) is desk.apps.lessons
    english = {
        "The right button flags; click here for menus": True,
        "Hold the right button for menus": False,
    }
    assert english.get(desk.screen.bar_text.split("   ")[-1], trapped) == trapped


def the_right_button_obeyed(desk, trapped):
    """For just after it went down alone, with no pop-up showing."""
    assert isinstance(desk.screen.popup, MenuStrip) != trapped


def the_game_follows_the_rules(desk):
    match, window = desk.table.match, desk.game
    game, times = match.game, [move.ms for move in match.record.moves]
    assert match.record.outcome() == game
    assert not game.opened & (game.field.mines | game.flagged | game.queried)
    assert not game.flagged & game.queried
    assert times == sorted(times)
    assert match.ticking == (match.under_way and not match.paused)
    if window.is_open:
        assert window.field.contents.game is game
        assert int(window.mines_left.text) == match.mines_left
        hidden = desk.workbench.settings.hide_clock and not match.game.over
        assert window.seconds.text.strip() == ("" if hidden else str(match.elapsed_ms // 1000))
    else:
        assert not match.ticking or _text_game(desk)


def windows_are_within_reach(desk):
    screen = desk.screen
    assert (screen.active in screen.windows) if screen.windows else screen.active is None
    assert not screen.blocked or (screen.active.modal and screen.active is screen.windows[-1])
    for window in screen.windows:
        rect, (across, down), room = window.rect, window.limits(), window.room | screen.room
        assert room.holds(rect.origin), window
        assert rect.right <= max(room.right, room.x + across.least), window
        assert rect.bottom <= max(room.bottom, room.y + down.least), window
        gadgets = shown(window.root)
        assert window.focus in (None, *gadgets), window
        assert all(rect.covers(one.rect) for one in gadgets), window


def a_field_that_fits_does_not_scroll(desk):
    window = desk.game
    if (
        window.is_open
        and not window.sized_by_user
        and window.room.extent.holds(window.limits().usual)
    ):
        assert window.field.in_view == window.field.cells


def the_game_leaves_room_for_a_hint(desk):
    if desk.game.is_open and desk.game.room.extent.holds(desk.game.rect.extent):
        assert desk.game.rect.bottom <= desk.screen.rect.bottom - desk.screen.note_room


def nothing_is_stale(desk):
    """Repainting everything gives what repainting only the damage gave."""
    screen = desk.screen
    before = screen.canvas.copy()
    screen.damage(screen.rect)
    screen.render()
    stale = ImageChops.difference(before, screen.canvas).getbbox()
    assert stale is None, stale
