"""Maps for chasemaze's tests."""

from muimine.apps.chasemaze.maze import distances, neighbours


def map_text(*corner, fill="#", notes=""):
    """A whole map that has `corner` at its top left."""
    rows = [*corner, *[""] * (23 - len(corner))]
    return "".join(row.ljust(80, fill) + "\n" for row in rows) + notes


def route(maze):
    """The keys of a shortest way from the start to the target."""
    left, here, keys = distances(maze.floor, maze.target), maze.start, ""
    while here != maze.target:
        ways = zip(neighbours(here), "hlkj", strict=True)
        here, key = next(way for way in ways if left.get(way[0]) == left[here] - 1)
        keys += key
    return keys
