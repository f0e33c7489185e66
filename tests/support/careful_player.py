"""A second solver, sharing nothing with the real one, to check that boards need no guess.

It looks at a cell's number only after proving that the cell is safe.
"""

from functools import cache


@cache
def neighbours(width, height):
    return [
        frozenset(
            ny * width + nx
            for nx in range(max(x - 1, 0), min(x + 2, width))
            for ny in range(max(y - 1, 0), min(y + 2, height))
            if (nx, ny) != (x, y)
        )
        for y in range(height)
        for x in range(width)
    ]


def clears(board, start):
    """Whether logic alone clears a board, given as text, from the cell (x, y)."""
    rows = board.split()
    width, cells = len(rows[0]), "".join(rows)
    around = neighbours(width, len(rows))
    mines = {cell for cell, letter in enumerate(cells) if letter == "*"}
    unknown, flags = set(range(len(cells))), set()
    numbers = {}

    def uncover(cell):
        assert cell not in mines
        unknown.remove(cell)
        numbers[cell] = len(around[cell] & mines)

    uncover(start[1] * width + start[0])
    while 0 < len(mines) - len(flags) < len(unknown):
        facts = {}
        for cell, number in list(numbers.items()):
            if hidden := around[cell] & unknown:
                facts[cell] = hidden, number - len(around[cell] & flags)
            else:
                del numbers[cell]
        safe, mined = _conclusions(facts, around)
        if not safe and not mined:
            return False
        unknown -= mined
        flags |= mined
        for cell in safe:
            uncover(cell)
    return flags <= mines


def _conclusions(facts, around):
    safe, mined = set(), set()
    for hidden, needed in facts.values():
        if needed == 0:
            safe |= hidden
        elif needed == len(hidden):
            mined |= hidden
    if not safe and not mined:
        for cell, (hidden, needed) in facts.items():
            for other in around[cell] & facts.keys():
                theirs, their_need = facts[other]
                if needed - their_need == len(hidden - theirs):
                    mined |= hidden - theirs
                    safe |= theirs - hidden
    return safe, mined
