"""MUIMine: Minesweeper on an Amiga screen.

The only Python offered to other programs is the `muimine.formats.ilbm` plugin. Everything else in
this package is private, whatever its name, and may change in any release.
"""

__version__ = "1.0"
