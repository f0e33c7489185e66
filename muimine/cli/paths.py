"""`muimine paths`: print every place that is searched."""

from muimine.apps.chasemaze.library import map_folders
from muimine.apps.mines.coach.folders import lesson_folders
from muimine.cli.usage import Parser, print_json
from muimine.content import paths, personal, translations
from muimine.content.levels import user_script
from muimine.errors import printable
from muimine.i18n import tr
from muimine.store.file import database_path


def run(arguments: list[str]) -> int:
    examples = ("muimine paths", "muimine paths --json")
    parser = Parser("muimine paths", tr("Print where files are looked for, in order."), examples)
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    options = parser.parse_args(arguments)
    files = {
        "home": (tr("Program directory"), paths.program_directory()),
        "database": (tr("Database"), database_path()),
        "levels": (tr("Levels"), user_script()),
    }
    folders = {
        "overrides": (tr("Strips that override the skin"), paths.override_folders()),
        "skins": (tr("Skins"), list(paths.search_path("skins"))),
        # i18n: A heading over a folder's path.
        "fonts": (tr("Fonts"), [personal.place_of(personal.FONTS)]),
        # i18n: A heading over a folder's path: pictures for behind the windows.
        "backdrops": (tr("Backdrops"), [personal.place_of(personal.BACKDROPS)]),
        "catalogs": (tr("Catalogs"), translations.places()),
        "presets": (tr("Level Presets"), list(paths.search_path("scripts/levels"))),
        "lessons": (tr("Lessons"), lesson_folders()),
        "courses": (tr("Courses"), list(paths.search_path("scripts/courses"))),
        "maps": (tr("Maps"), map_folders()),
    }
    if options.json:
        lists = {key: list(map(str, places)) for key, (_, places) in folders.items()}
        print_json({key: str(place) for key, (_, place) in files.items()} | lists)
        return 0
    for title, places in [
        *((title, [place]) for title, place in files.values()),
        *folders.values(),
    ]:
        print(f"{title}:", *(printable(str(place)) for place in places), sep="\n  ")
    return 0
