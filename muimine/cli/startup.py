"""Choosing the language, before anything is said."""

from typing import NamedTuple

from muimine import i18n
from muimine.cli.usage import warn
from muimine.errors import Problem


class LanguageChoice(NamedTuple):
    """What `--lang` asked for, and what went wrong in loading the language."""

    flag: str = ""  # What --lang said, if anything.
    problems: tuple[Problem, ...] = ()  # Already reported on standard error.


_choice = LanguageChoice()


def choose_language(arguments: list[str]) -> None:
    """By `--lang`, else the saved setting, else the system's."""
    # Imported here so that `--version`, which has no words, does not wait for them.
    from muimine.content.translations import load_translation
    from muimine.store.language import saved_language

    global _choice
    flag = _flag(arguments)
    translation, problems = load_translation(flag, default=saved_language())
    i18n.use(translation)
    for problem in problems:
        warn(problem)
    _choice = LanguageChoice(flag, tuple(problems))


def language_choice() -> LanguageChoice:
    """For the window, which shows the problems again and reloads the same catalog."""
    return _choice


def _flag(arguments: list[str]) -> str:
    """The parser cannot tell us: its own help must be translated before it is built."""
    flag = ""
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if argument == "--":
            break
        if argument == "--lang" and not following.startswith("-"):
            flag = following
        elif argument.startswith("--lang="):
            flag = argument.removeprefix("--lang=")
    return flag
