"""`muimine mines`: the game with the defaults of Plan 9's."""

from muimine.cli.game import play
from muimine.cli.usage import Parser
from muimine.i18n import tr


def run(arguments: list[str]) -> int:
    about = tr("The game as Plan 9 had it: question marks, and the plan9 skin.")
    parser = Parser("muimine mines", about, ("muimine mines -e", "muimine mines -aqg"))
    return play(parser, arguments, marks=True, skin="plan9")
