"""`muimine times`: print the best times."""

from muimine.apps.mines.scores.times_command import report, syntax
from muimine.cli.stored import print_report
from muimine.cli.usage import parser_for


def run(arguments: list[str]) -> int:
    return print_report(report, parser_for(syntax()).parse_args(arguments))
