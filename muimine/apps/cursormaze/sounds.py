"""Which sound goes with what happens in Cursor Maze."""

from __future__ import annotations

from muimine.apps.cursormaze.attempt import Attempt
from muimine.apps.cursormaze.scenes import Title, Victory


def latest_sound(scene: Title | Attempt | Victory) -> str | None:
    """That of the last thing to have happened in a scene. It is due whenever this changes."""
    if isinstance(scene, Victory):
        return "maze_win"
    if isinstance(scene, Title) or not scene.begun:
        return None
    if scene.run.ending:
        return "maze_lose"
    return "maze_start" if scene.run.sprung_at is None else "maze_trap"
