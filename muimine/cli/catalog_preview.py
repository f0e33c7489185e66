"""`muimine catalog preview`: a picture of every window and menu in a language."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from muimine import progress
from muimine.apps.preview.fitting import Misfits, find_misfits
from muimine.apps.preview.scenes import SCENES
from muimine.apps.preview.session import preview_session
from muimine.cli.usage import warn
from muimine.content.files import write_atomically
from muimine.content.translations import PSEUDO, chosen_catalogs, files_named
from muimine.content.translations.layers import Layers
from muimine.content.translations.template import merged, read_template
from muimine.errors import Problem, printable
from muimine.formats.catalogs.messages import Catalog
from muimine.i18n import Translation, tr
from muimine.mui.resizing import enlarged

_SCALE = 2


def preview(spec: str, folder: Path) -> int:
    """A text that does not fit is named, once, but is no failure: the pictures were made."""
    problems: list[Problem] = []
    layers = chosen_catalogs(spec, problems)
    for problem in problems:
        warn(problem)
    translation, catalog = Layers(layers) if layers else None, _as_shown(layers)
    source = None if spec == PSEUDO else next(iter(files_named(spec)), None)
    said, count = set[str](), 0
    for scene in progress.each(SCENES):
        for name, misfits, picture in _pictures(scene, translation):
            file, data = folder / f"{name}.png", BytesIO()
            enlarged(picture, _SCALE).save(data, "PNG")
            write_atomically(file, data.getvalue())
            count += 1
            for fault in (one for one in misfits.problems(catalog) if one.cause not in said):
                fault.file = source if fault.line else None
                print(printable(f"{file}: {fault}"))
                said.add(fault.cause)
    # i18n: {pictures} and {misfits} are numbers.
    total = tr("Pictures: {pictures}. Not fitting: {misfits}.", pictures=count, misfits=len(said))
    print(printable(f"{folder}: {total}"))
    return 0


def _as_shown(layers: list[Catalog]) -> Catalog:
    """Each message with the text that wins, and with its line if that is in the first catalog."""
    messages = {
        key: message._replace(line=None) if depth else message
        for depth, layer in reversed(list(enumerate(layers)))
        for key, message in layer.messages.items()
        if message.is_translated
    }
    return merged(read_template(), Catalog({}, messages))


def _pictures(scene: str, language: Translation | None) -> list[tuple[str, Misfits, Image.Image]]:
    """All at once, since a scene runs in a language and a working directory of its own."""
    with preview_session(language) as session:
        return [
            (name, find_misfits(session.screen), session.picture())
            for name in SCENES[scene](session)
        ]
