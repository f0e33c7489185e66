"""`muimine times`: print the best times."""

from muimine.cli.progress import progress_bar
from muimine.cli.stored import in_menu_order, known_levels
from muimine.cli.usage import Parser, print_json, print_table, warn
from muimine.content.levels import title
from muimine.i18n import tr
from muimine.store.store import Store
from muimine.store.times import seconds_text


def run(arguments: list[str]) -> int:
    examples = ("muimine times", "muimine times --json")
    parser = Parser("muimine times", tr("Print the best times."), examples)
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    options = parser.parse_args(arguments)
    levels = known_levels()
    with progress_bar(), Store.inspect(warn) as store:
        entries = [
            (size, no_guess, rank, entry)
            for size in in_menu_order((size for size, _ in store.times.tables()), levels)
            for no_guess in (False, True)
            for rank, entry in enumerate(store.times.table(size, no_guess), 1)
        ]
    if options.json:
        print_json(
            [
                size._asdict()
                | {"rank": rank, "seconds": entry.ms / 1000, "name": entry.name}
                | {"no_guess": no_guess}
                for size, no_guess, rank, entry in entries
            ]
        )
    elif entries:
        rows = [
            (
                _table_name(title(size, levels), no_guess),
                size,
                rank,
                seconds_text(entry.ms),
                entry.name,
            )
            for size, no_guess, rank, entry in entries
        ]
        headings = tr("Level"), tr("Size"), tr("Rank"), tr("Time"), tr("Name", context="player")
        print_table([headings, *rows])
    else:
        print(tr("There are no best times yet."))
    return 0


def _table_name(level: str, no_guess: bool) -> str:
    # i18n: A table of best times. {level} is a level's name; No Guess is the first-click rule.
    return tr("{level}, No Guess", level=level) if no_guess else level
