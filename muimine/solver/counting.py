"""Counting the layouts that suit an island of clues, without listing them.

Cells that touch the same clues are alike, so they are taken together, as a box. Boxes are filled
one after another, and partial layouts that leave every clue with the same need are merged into one
state. That makes a layered graph in which each path is a way to share mines among the boxes. A
frontier is long but thin, so the layers stay small however many paths there are.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import comb
from typing import NamedTuple, TypeAlias

from muimine.solver.budget import Budget
from muimine.solver.clues import Clue, Contradiction

Box: TypeAlias = tuple[int, ...]

_Edge: TypeAlias = tuple[int, int, int]
"""From a state, with this many mines in the box, to a state."""

_CHOOSE = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]


class Tally(NamedTuple):
    """The ways to lay mines around one group of clues, counted by how many mines they use.

    Item n of `layouts`, and of each list in `mines`, is about layouts of `fewest + n` mines.
    """

    boxes: list[Box]
    fewest: int
    layouts: list[int]
    mines: list[list[int]]
    """For each box, its mines summed over those layouts."""


def is_possible(clues: Sequence[Clue], budget: Budget) -> bool:
    try:
        _graph(clues, _ordered_boxes(clues, budget), budget)
    except Contradiction:
        return False
    return True


def tally(clues: Sequence[Clue], budget: Budget) -> Tally:
    return tally_by_number(clues, frozenset(), budget)[0]


def tally_by_number(
    clues: Sequence[Clue], watched: frozenset[int], budget: Budget
) -> dict[int, Tally]:
    """A tally for each number of mines that the `watched` cells can hold, for the price of one.

    They are at most eight, and need not touch a clue.
    """
    boxes = _ordered_boxes(clues, budget, watched)
    layers = _graph(clues, boxes, budget)
    ways_by_layer = [_CHOOSE[len(box)] for box in boxes]
    start = layers[0][0][0] if layers else 0

    # Backwards, dropping dead ends: how many ways lead on from each state, and how few mines.
    onward, fewest = {0: 1}, [{0: 0}]
    for layer, ways in zip(reversed(layers), reversed(ways_by_layer), strict=True):
        layer[:] = [edge for edge in layer if edge[2] in onward]
        counts: dict[int, int] = {}
        least: dict[int, int] = {}
        for state, mines, after in layer:
            counts[state] = counts.get(state, 0) + ways[mines] * onward[after]
            needed = mines + fewest[-1][after]
            if least.get(state, needed) >= needed:
                least[state] = needed
        onward = counts
        fewest.append(least)
    fewest.reverse()

    # The total number of mines matters too, so from here each count is a polynomial in the mines
    # beyond the fewest, and in those that are watched. It is packed into one integer, which Python
    # adds and multiplies quickly: a row for each total, and in it a digit for each number.
    width, numbers = onward[start].bit_length() + 3, len(watched) + 1
    row = width * numbers
    columns = [width if box[0] in watched else 0 for box in boxes]
    behind = [{start: 1}]
    for place, (layer, ways, column) in enumerate(zip(layers, ways_by_layer, columns, strict=True)):
        counts, before, here, there = {}, behind[-1], fewest[place], fewest[place + 1]
        for state, mines, after in layer:
            shift = (mines + there[after] - here[state]) * row + mines * column
            counts[after] = counts.get(after, 0) + (before[state] * ways[mines] << shift)
        budget.spend(len(layer) * (max(counts.values()).bit_length() // 1000) ** 2)
        behind.append(counts)
    layouts = behind.pop()[0]
    budget.spend(sum(map(len, layers)) * (layouts.bit_length() // 2000) ** 2)

    ahead, mines_by_box = {0: 1}, []
    for place in reversed(range(len(layers))):
        counts, before, here, there = {}, behind[place], fewest[place], fewest[place + 1]
        ways, column, in_box = ways_by_layer[place], columns[place], 0
        for state, mines, after in layers[place]:
            shift = (mines + there[after] - here[state]) * row + mines * column
            paths = ahead[after] * ways[mines] << shift
            counts[state] = counts.get(state, 0) + paths
            if mines:
                in_box += before[state] * paths * mines
        ahead = counts
        mines_by_box.append(in_box)

    tallies, digit, packed = {}, (1 << width) - 1, (layouts, *reversed(mines_by_box))
    for number in range(numbers):
        used = [
            at for at in range(number * width, layouts.bit_length(), row) if layouts >> at & digit
        ]
        if used:
            shifts = range(used[0], used[-1] + 1, row)
            counted, *by_box = [[each >> at & digit for at in shifts] for each in packed]
            tallies[number] = Tally(list(boxes), fewest[0][start] + used[0] // row, counted, by_box)
    return tallies


def _ordered_boxes(
    clues: Sequence[Clue], budget: Budget, watched: frozenset[int] = frozenset()
) -> dict[Box, tuple[int, ...]]:
    """Each box with the places of its clues, in an order that leaves few clues half filled.

    No box has both watched cells and others.
    """
    places_by_cell = defaultdict(list)
    for place, clue in enumerate(clues):
        for cell in clue.cells:
            places_by_cell[cell].append(place)
    cells_by_places = defaultdict(list)
    for cell, touched in places_by_cell.items():
        cells_by_places[tuple(touched)].append(cell)
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for places in cells_by_places:
        for place in places:
            waiting[place].append(places)

    boxes = {}
    begun: dict[int, int] = {}
    for first in reversed(range(len(clues))):  # An island's last clue lies at one of its ends.
        begun[first] = 0
        while begun:
            budget.spend(1 + len(begun) // 16)
            closest = min(begun, key=begun.__getitem__)
            for places in waiting[closest][:]:
                boxes[tuple(cells_by_places[places])] = places
                for place in places:
                    waiting[place].remove(places)
                    begun[place] = len(waiting[place])
            del begun[closest]
    if not watched:
        return boxes
    boxes[tuple(watched.difference(places_by_cell))] = ()
    return {part: places for box, places in boxes.items() for part in _split(box, watched) if part}


def _split(box: Box, watched: frozenset[int]) -> tuple[Box, ...]:
    if watched.isdisjoint(box):
        return (box,)
    return tuple(watched.intersection(box)), tuple(cell for cell in box if cell not in watched)


def _graph(
    clues: Sequence[Clue], boxes: dict[Box, tuple[int, ...]], budget: Budget
) -> list[list[_Edge]]:
    """A layer of edges for each box. A state holds each clue's need in four bits, and ends as 0."""
    room = [len(clue.cells) for clue in clues]
    for clue in clues:
        if not 0 <= clue.mines <= len(clue.cells):
            raise Contradiction(clue.at)
    states = {sum(clue.mines << 4 * place for place, clue in enumerate(clues))}
    cost = 1 + len(clues) // 200
    layers = []
    for box, places in boxes.items():
        size, one_each, limits = len(box), 0, []
        for place in places:
            room[place] -= size
            one_each += 1 << 4 * place
            limits.append((4 * place, room[place]))
        layer = []
        for state in states:
            least, most = 0, size
            for shift, elsewhere in limits:
                need = state >> shift & 15
                if need < most:
                    most = need
                if need - elsewhere > least:
                    least = need - elsewhere
            for mines in range(least, most + 1):
                layer.append((state, mines, state - mines * one_each))
        if not layer:
            raise Contradiction(clues[places[0]].at)
        budget.spend(len(layer) * cost)
        layers.append(layer)
        states = {edge[2] for edge in layer}
    return layers
