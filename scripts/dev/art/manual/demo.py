"""The README's animation: flags, chords, a hint, the probabilities, a win and the menus."""

import io

from art.canvas import Picture
from art.manual.player import Player, playing
from muimine.apps.preview.session import PreviewSession
from muimine.mines.field import FirstClick
from muimine.mines.level import INTERMEDIATE
from muimine.mui.core.events import Mouse, Press, Release
from muimine.mui.geometry import Point
from muimine.mui.menus.strip import MenuStrip

_FRAME_MS = 40
_ASIDE = Point(520, 300)


class Film:
    def __init__(self, session: PreviewSession) -> None:
        self._session = session
        self._frames: list[Picture] = []
        self._durations: list[int] = []

    def hold(self, ms: int) -> None:
        """Show the screen as it is now, pointer and all, while so much time passes."""
        self._session.screen.render()
        self._frames.append(self._session.screen.canvas.copy())
        self._durations.append(ms)
        self._session.wait(ms)

    def run(self, ms: int) -> None:
        for _ in range(ms // _FRAME_MS):
            self.hold(_FRAME_MS)

    def gif(self) -> bytes:
        first, *rest = self._frames
        file = io.BytesIO()
        first.save(file, "GIF", save_all=True, append_images=rest, duration=self._durations, loop=0)
        return file.getvalue()


def demo() -> bytes:
    with playing(INTERMEDIATE, seed=11, first_click=FirstClick.NO_GUESS, animation=True) as player:
        session, film = player.session, Film(player.session)
        player.wait = film.hold
        player.begin()
        player.play_on(14)
        player.glide(_ASIDE)
        for key, ms in ("h", 2800), ("o", 2400), ("o", 200):
            session.key(key)
            film.hold(ms)
        player.wait = session.wait
        while not player.game.over:  # The rest goes by at several moves a frame.
            film.hold(2 * _FRAME_MS)
            player.play_on(3)
        player.wait = film.hold
        film.run(3000)
        film.hold(1200)
        _browse_the_menus(player, film)
        return film.gif()


def _browse_the_menus(player: Player, film: Film) -> None:
    player.glide(_ASIDE)
    player.session.send(Press(_ASIDE, Mouse.RIGHT))
    strip = player.session.screen.popup
    assert isinstance(strip, MenuStrip)
    for title in strip.titles[:2]:
        player.glide(title.centre)
        film.hold(1000)
    grades = [item.label for item in strip.menus[1].items].index("Grade")
    player.glide(strip.panels[0].rows[grades].centre)
    film.hold(1400)
    player.glide(_ASIDE)
    player.session.send(Release(_ASIDE, Mouse.RIGHT))
    film.hold(600)
