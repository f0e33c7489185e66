"""Write locale/muimine.pot from the source, and bring each shipped catalog into line with it."""

import argparse
import sys
from pathlib import Path

from catalogs import shipped, worksheet
from catalogs.extract import extract

from muimine.content.translations.template import is_for_players, read_template
from muimine.errors import Problem, blaming
from muimine.formats.catalogs.messages import Catalog
from muimine.formats.text import decode_text

_ROOT = Path(__file__).resolve().parents[2]
_LOCALE = _ROOT / "locale"


def _print_what_is_left(code: str, catalog: Catalog) -> None:
    left = [message for message in catalog.messages.values() if not message.is_translated]
    print(f"{code}: {len(left)} left, of which a player sees {sum(map(is_for_players, left))}")


def _update() -> list[str]:
    template, errors = extract(_ROOT)
    (_LOCALE / "muimine.pot").write_bytes(shipped.template_bytes(template))
    for code in shipped.CODES:
        catalog = shipped.load(_LOCALE, code, template)
        shipped.save(_LOCALE, code, catalog)
        _print_what_is_left(code, catalog)
    return errors


def _fill(code: str, answers: Path) -> list[str]:
    with blaming(answers):
        text = decode_text(answers.read_bytes())
        catalog = worksheet.filled(shipped.load(_LOCALE, code, read_template()), text)
    shipped.save(_LOCALE, code, catalog)
    _print_what_is_left(code, catalog)
    return worksheet.complaints(catalog)


def _main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--todo", choices=shipped.CODES, help="print what is untranslated, numbered")
    task.add_argument(
        "--fill", nargs=2, metavar=("CODE", "FILE"), help="take in lines of number<TAB>translation"
    )
    parser.add_argument("--players", action="store_true", help="with --todo: only what they see")
    options = parser.parse_args()
    if options.todo:
        catalog = shipped.load(_LOCALE, options.todo, read_template())
        print(*worksheet.todo(catalog, only_players=options.players), sep="\n")
        return 0
    if options.fill and options.fill[0] not in shipped.CODES:
        parser.error(f"the code must be one of {', '.join(shipped.CODES)}")
    errors = _fill(options.fill[0], Path(options.fill[1])) if options.fill else _update()
    for error in errors:
        print(error, file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    try:
        sys.exit(_main())
    except Problem as problem:
        sys.exit(str(problem))
