"""Finding, loading and installing translations.

    translation, problems = load_translation("pt_BR")
    i18n.use(translation)

The readers are imported only when there is a catalog to read, so that English costs nothing.
"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from muimine.content import paths
from muimine.content.translations.folders import (
    SUFFIXES,
    available_languages,
    layered_files,
    places,
)
from muimine.content.translations.system import system_languages
from muimine.errors import Problem
from muimine.formats.catalogs.languages import language_named, lineage
from muimine.i18n import Translation, tr

if TYPE_CHECKING:
    from muimine.formats.catalogs.messages import Catalog

__all__ = [
    "PSEUDO",
    "available_languages",
    "chosen_catalogs",
    "files_named",
    "install",
    "is_catalog",
    "load_translation",
    "places",
    "readable_layers",
    "resolve",
]

PSEUDO = "pseudo"
_MOST_NAMED = 5  # Of the damaged texts in a file. `catalog check` names them all.


def load_translation(spec: str = "", default: str = "") -> tuple[Translation | None, list[Problem]]:
    """Read a translation from disk; None is English. Whatever goes wrong is returned, not raised.

    `spec` is a code, a language's name or a file. If it is empty or of no use, `default` is tried
    in the same way, and then the system's languages.
    """
    problems: list[Problem] = []
    catalogs = None
    for choice in filter(None, dict.fromkeys((spec, default))):
        try:
            catalogs = chosen_catalogs(choice, problems)
            break
        except Problem as problem:
            problems.append(problem)
    if catalogs is None:
        code = next(filter(_is_offered, system_languages()), None)
        catalogs = _of_language(code, problems) if code else []
    if not catalogs:
        return None, problems
    from muimine.content.translations.layers import Layers

    return Layers(catalogs), problems


def resolve(spec: str) -> Path | str:
    """The file, or else the code of the available language, that `spec` names."""
    path = Path(spec)
    is_path = path.name != spec or path.suffix.lower() in SUFFIXES
    if not is_path and (code := language_named(spec)) and _is_offered(code):
        return code
    if is_path or paths.exists(path):
        return path
    codes = ", ".join(language.code for language in available_languages())
    # i18n: {name} is what the user typed; {codes} is a list such as de, en, fr.
    cause = tr(
        "There is no language called {name}. The languages are: {codes}.", name=spec, codes=codes
    )
    raise Problem(cause)


def files_named(spec: str) -> list[Path]:
    """The file that `spec` names, or else those of its language, in order."""
    found = resolve(spec)
    return [found] if isinstance(found, Path) else layered_files(found)


def is_catalog(path: Path) -> bool:
    """Whether a file is meant as a translation, sound or not."""
    from muimine.content.translations.reading import is_compiled

    if path.suffix.lower() in SUFFIXES:
        return True
    with suppress(OSError):
        if path.is_file():  # A pipe might never answer.
            with path.open("rb") as file:
                return is_compiled(file.read(12))
    return False


def install(path: Path) -> str:
    """Copy a catalog into the program directory, and return the code of its language."""
    from muimine.content.translations.installing import install_file

    return install_file(path).code


def chosen_catalogs(spec: str, problems: list[Problem]) -> list[Catalog]:
    """Those that `spec` asks for, in order. Raises a Problem if it is of no use at all."""
    if spec == PSEUDO:
        from muimine.content.translations.pseudo import pseudo_catalog

        return [pseudo_catalog()]
    found = resolve(spec)
    if isinstance(found, str):
        return _of_language(found, problems)
    from muimine.content.translations.reading import read_catalog

    catalog = read_catalog(found)
    problems += catalog.left_out[:_MOST_NAMED]
    return [catalog, *(_of_language(catalog.language, problems) if catalog.language else [])]


def readable_layers(code: str, without: Path | None = None) -> list[Catalog]:
    """The catalogs of a language, in order, passing over any that cannot be read."""
    return _of_language(code, [], without) if code else []


def _is_offered(code: str) -> bool:
    return lineage(code)[-1] == "en" or bool(layered_files(code))


def _of_language(code: str, problems: list[Problem], without: Path | None = None) -> list[Catalog]:
    catalogs = []
    for path in (path for path in layered_files(code) if path != without):
        from muimine.content.translations.reading import read_catalog

        try:
            catalogs.append(read_catalog(path))
        except Problem as problem:
            problems.append(problem)
    return catalogs
