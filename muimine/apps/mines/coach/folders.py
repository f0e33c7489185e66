"""Where lessons are looked for."""

from pathlib import Path

from muimine.content import paths


def lesson_folders() -> list[Path]:
    """The user's, which wins, and then ours."""
    return [paths.program_directory() / "lessons", Path(__file__).with_name("lessons")]
