"""Grading a board by the definition, with a solver that shares nothing with the real one.

It reads a cell's number only after proving the cell safe. Two numbers are tried with every count
of mines in the cells that they share, and a halt is settled by searching through layouts.
"""

from itertools import combinations

from support.careful_player import neighbours


def grade_of(board, start):
    """The hardest grade that a board, given as text, has from (x, y); None if it needs a guess."""
    player = _Player(board, start)
    player.play(pairs=False)
    if player.done:
        return "easy"
    halts = 0
    while player.play(pairs=True) or not player.done:
        if not player.take(player.by_everything()):
            return None
        halts += 1
    if halts >= (2 if player.cells < 200 else 4):
        return "evil"
    return "hard" if halts else "medium"


class _Player:
    def __init__(self, board, start):
        rows = board.split()
        width, letters = len(rows[0]), "".join(rows)
        self.cells = len(letters)
        self._around = neighbours(width, len(rows))
        self._mines = {cell for cell, letter in enumerate(letters) if letter == "*"}
        self._unknown, self._flags, self._numbers = set(range(self.cells)), set(), {}
        self.take({start[1] * width + start[0]: False})

    @property
    def done(self):
        return self._mines_left in (0, len(self._unknown))

    @property
    def _mines_left(self):
        return len(self._mines) - len(self._flags)

    def take(self, found):
        """`found` says of some cells whether they are mines."""
        for cell, is_mine in found.items():
            assert is_mine == (cell in self._mines)
            self._unknown.remove(cell)
            if is_mine:
                self._flags.add(cell)
            else:
                self._numbers[cell] = len(self._around[cell] & self._mines)
        return bool(found)

    def play(self, pairs):
        while self.take(_by_one(facts := self._facts()) or (_by_two(facts) if pairs else {})):
            pass

    def by_everything(self):
        groups = _groups(self._facts())
        layouts = [_layouts(group) for group in groups]
        inland = self._unknown.difference(*(cells for group in groups for cells, _ in group))
        layouts.append({n: (inland if n else set(), inland if n < len(inland) else set())
                        for n in range(len(inland) + 1)})  # fmt: skip
        may_be_mine, may_be_safe = set(), set()
        for own in layouts:
            elsewhere = {0}
            for other in layouts:
                if other is not own:
                    elsewhere = {total + count for total in elsewhere for count in other}
            for count, (mined, clear) in own.items():
                if self._mines_left - count in elsewhere:
                    may_be_mine |= mined
                    may_be_safe |= clear
        return {cell: cell in may_be_mine for cell in may_be_mine ^ may_be_safe}

    def _facts(self):
        """Each is some covered cells, and how many mines they hold."""
        self._numbers = {
            cell: number
            for cell, number in self._numbers.items()
            if not self._around[cell].isdisjoint(self._unknown)
        }
        return {
            (self._around[cell] & self._unknown, number - len(self._around[cell] & self._flags))
            for cell, number in self._numbers.items()
        }


def _all_alike(cells, counts):
    """What follows if the cells hold one of these counts of mines."""
    return dict.fromkeys(cells, counts != {0}) if counts in ({0}, {len(cells)}) else {}


def _by_one(facts):
    return {cell: mine for cells, n in facts for cell, mine in _all_alike(cells, {n}).items()}


def _by_two(facts):
    found = {}
    for (ours, our_count), (theirs, their_count) in combinations(facts, 2):
        if shared := ours & theirs:
            counts = {
                n
                for n in range(len(shared) + 1)
                if 0 <= our_count - n <= len(ours - shared)
                and 0 <= their_count - n <= len(theirs - shared)
            }
            found |= _all_alike(shared, counts)
            found |= _all_alike(ours - shared, {our_count - n for n in counts})
            found |= _all_alike(theirs - shared, {their_count - n for n in counts})
    return found


def _groups(facts):
    """Lists that share no cell with each other. Each fact overlaps one before it."""
    groups, waiting = [], sorted(facts, key=lambda fact: sorted(fact[0]))
    while waiting:
        groups.append(group := [waiting.pop()])
        for cells, _ in group:
            group += [fact for fact in waiting if fact[0] & cells]
            waiting = [fact for fact in waiting if not fact[0] & cells]
    return groups


def _layouts(facts):
    """For each count of mines that can meet the facts: the cells that may be mines, and be safe."""
    # Layouts with as many mines, that agree about the cells of later facts, are taken together.
    partial, decided = {(frozenset(), 0): (set(), set())}, frozenset()
    for place, (cells, count) in enumerate(facts):
        later = frozenset().union(*(others for others, _ in facts[place + 1 :]))
        fresh, longer = cells - decided, {}
        for (mines, total), (mined, clear) in partial.items():
            lacking = count - len(cells & mines)
            for more in combinations(fresh, lacking) if lacking >= 0 else ():
                key = mines.union(more) & later, total + lacking
                all_mined, all_clear = longer.setdefault(key, (set(), set()))
                all_mined.update(mined, more)
                all_clear.update(clear, fresh.difference(more))
        partial, decided = longer, decided | cells
    return {total: cells for (_, total), cells in partial.items()}
