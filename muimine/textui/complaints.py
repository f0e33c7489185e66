"""argparse's complaints about a command line, in the player's language."""

from __future__ import annotations

import re
from collections.abc import Callable

from muimine.i18n import tr

_WORDINGS: dict[str, Callable[..., str]] = {
    # i18n: {words} is part of a command line, as it was typed.
    r"unrecognized arguments: (.*)": lambda words: tr("not understood: {words}", words=words),
    # i18n: {names} lists what a command line lacks, such as FILE.
    r"the following arguments are required: (.*)": lambda names: tr(
        "this must be given: {names}", names=names
    ),
    r"argument (\S+): (invalid [\w ]+: '(.*?)'.*)": lambda name, complaint, given: (
        f"{name} {given}: {reworded(complaint)}"
    ),
    r"argument (\S+): (.*)": lambda name, complaint: f"{name}: {reworded(complaint)}",
    r"expected one argument": lambda: tr("needs a value"),
    r"ignored explicit argument .*": lambda: tr("takes no value"),
    r"invalid int value: .*": lambda: tr("must be a whole number"),
    # i18n: {choices} lists the words that an option accepts.
    r"invalid choice: .*\(choose from (.*)\)": lambda choices: tr(
        "must be one of: {choices}", choices=choices.replace("'", "")
    ),
    # i18n: {other} is another option, such as --json.
    r"not allowed with argument (.*)": lambda other: tr("cannot go with {other}", other=other),
}


def reworded(complaint: str) -> str:
    """One that is not recognised, such as our own, stays as it is."""
    for pattern, wording in _WORDINGS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            return wording(*found.groups())
    return complaint
