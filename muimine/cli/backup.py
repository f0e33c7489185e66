"""`muimine backup`: write all of the user's data to one file."""

from pathlib import Path

from muimine.cli.progress import progress_bar
from muimine.cli.usage import Parser, warn
from muimine.errors import printable
from muimine.i18n import tr
from muimine.store.backup import write_backup
from muimine.store.store import Store


def run(arguments: list[str]) -> int:
    # i18n: Keep the command as it is.
    about = tr("Write all of your data to one file, which muimine import takes in.")
    parser = Parser("muimine backup", about, ["muimine backup backup.zip"])
    parser.add_argument("file", metavar="FILE", type=Path, help=tr("the file to write"))
    options = parser.parse_args(arguments)
    with progress_bar(), Store.inspect(warn) as store:
        write_backup(store, options.file)
    # i18n: {file} is a file's full name.
    print(tr("Saved {file}", file=printable(str(options.file.absolute()))))
    return 0
