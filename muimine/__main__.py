"""Lets `python -m muimine` start the program."""

import sys

from muimine.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
