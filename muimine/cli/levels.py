"""`muimine levels`: print the levels."""

from muimine.cli.usage import Parser, print_json, print_table, warn
from muimine.content.levels import load_levels
from muimine.i18n import tr, tr_name


def run(arguments: list[str]) -> int:
    examples = ("muimine levels", "muimine levels --json")
    parser = Parser("muimine levels", tr("Print the levels, in the order of the menu."), examples)
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    options = parser.parse_args(arguments)
    levels, problem = load_levels()
    if options.json:
        print_json([{"name": name, **size._asdict()} for name, size in levels])
    else:
        headings = tr("Name"), tr("Width"), tr("Height"), tr("Mines")
        print_table([headings, *((tr_name(name), *size) for name, size in levels)])
    if problem:
        warn(problem)
    return 1 if problem else 0
