"""The Unicode Bidirectional Algorithm (UAX #9), whose rules the comments name.

A level is even for what runs to the right, and odd for what runs to the left. Isolates and marks
are obeyed. The older embeddings and overrides are not, so no name can turn a sentence round.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_ISOLATES = ("LRI", "RLI", "FSI")
_IGNORED = ("BN", "LRE", "RLE", "LRO", "RLO", "PDF")
_NEUTRAL = ("B", "S", "WS", "ON", "PDI", *_ISOLATES)
_DEEPEST = 125
_OPENING, _CLOSING = "([{（［｛「『【〈《", ")]}）］｝」』】〉》"
_CLOSERS = dict(zip(_OPENING, _CLOSING, strict=True))
_LEFT, _RIGHT = _OPENING + "<«‹≤", _CLOSING + ">»›≥"
_MIRRORED = str.maketrans(_LEFT + _RIGHT, _RIGHT + _LEFT)


def levels(text: str, base: int) -> list[int]:
    """The level of each character of one line, in a paragraph whose own level is `base`."""
    kinds = [unicodedata.bidirectional(char) or "L" for char in text]
    found = [base] * len(text)
    for level, places in _sequences(text, kinds, base):
        side = "R" if level % 2 else "L"
        resolved = _resolve_weak([kinds[at] for at in places], side)
        _resolve_brackets([text[at] for at in places], resolved, side)
        for at, kind in zip(places, _resolve_neutral(resolved, side), strict=True):
            found[at] = level + (0 if kind == side else 1 if level % 2 or kind == "R" else 2)
    for at in range(1, len(text)):
        if kinds[at] in _IGNORED:
            found[at] = found[at - 1]
    for at in reversed(range(len(text))):  # L1
        if kinds[at] not in ("WS", "PDI", *_ISOLATES, *_IGNORED):
            break
        found[at] = base
    return found


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of `levels`, from left to right (L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, key=[each >= level for each in levels].__getitem__)
        order = [at for turned, run in runs for at in list(run)[:: -1 if turned else 1]]
    return order


def mirrored(text: str, level: int) -> str:
    """`text` with its brackets and like signs turned round, if it runs to the left (L4)."""
    return text.translate(_MIRRORED) if level % 2 else text


def letter_directions(text: str, start: int = 0) -> Iterator[bool]:
    """For each letter outside any isolate, whether it runs to the left (P2).

    From a `start` inside an isolate, it stops where that closes.
    """
    depth = 0
    for at in range(start, len(text)):
        kind = unicodedata.bidirectional(text[at])
        if kind in _ISOLATES:
            depth += 1
        elif kind == "PDI" and depth:
            depth -= 1
        elif kind == "PDI" and start:
            return
        elif kind in ("L", "R", "AL") and not depth:
            yield kind != "L"


def _sequences(text: str, kinds: list[str], base: int) -> list[tuple[int, list[int]]]:
    """The paragraph and each isolate, as its level and the places of its own characters (X1-10)."""
    sequences: list[tuple[int, list[int]]] = [(base, [])]
    stack, too_deep = sequences[:], 0
    for at, kind in enumerate(kinds):
        if kind == "PDI" and too_deep:
            too_deep -= 1
        elif kind == "PDI" and len(stack) > 1:
            stack.pop()
        level, places = stack[-1]
        if kind not in _IGNORED:
            places.append(at)
        if kind in _ISOLATES and level + 2 > _DEEPEST:
            too_deep += 1
        elif kind in _ISOLATES:
            odd = next(letter_directions(text, at + 1), False) if kind == "FSI" else kind == "RLI"
            stack.append((level + 1 + (level % 2 == odd), []))
            sequences.append(stack[-1])
    return sequences


def _resolve_weak(kinds: list[str], side: str) -> list[str]:
    """Give accents, numbers and the signs that belong to numbers their direction."""
    letter = side
    for at, kind in enumerate(kinds):  # W1, W2
        if kind == "NSM":
            kinds[at] = kinds[at - 1] if at else side
        elif kind in ("L", "R", "AL"):
            letter = kind
        elif kind == "EN" and letter == "AL":
            kinds[at] = "AN"
    for at in range(1, len(kinds) - 1):  # W4
        before, kind, after = kinds[at - 1 : at + 2]
        if before == after and (kind, after) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[at] = after
    for start, end in _runs(kinds, ("ET",)):  # W5
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    letter = side
    for at, kind in enumerate(kinds):  # W3, W6, W7
        if kind in ("L", "R", "AL"):
            kinds[at] = letter = kind.replace("AL", "R")
        elif kind in ("ES", "ET", "CS"):
            kinds[at] = "ON"
        elif kind == "EN" and letter == "L":
            kinds[at] = "L"
    return kinds


def _resolve_brackets(chars: list[str], kinds: list[str], side: str) -> None:
    """Both brackets of a pair go the same way (N0)."""
    for start, end in sorted(_bracket_pairs(chars)):
        if inside := {_strong(kind) for kind in kinds[start:end] if kind not in _NEUTRAL}:
            earlier = (_strong(kind) for kind in reversed(kinds[:start]) if kind not in _NEUTRAL)
            kinds[start] = kinds[end] = side if side in inside else next(earlier, side)


def _bracket_pairs(chars: list[str]) -> Iterator[tuple[int, int]]:
    awaited: list[str] = []
    starts: list[int] = []
    for at, char in enumerate(chars):
        if char in _CLOSERS:
            awaited.append(_CLOSERS[char])
            starts.append(at)
        while char in awaited:
            start = starts.pop()
            if awaited.pop() == char:
                yield start, at
                break


def _resolve_neutral(kinds: list[str], side: str) -> list[str]:
    """Spaces and punctuation follow their neighbours if those agree, else the paragraph (N1-2)."""
    for start, end in _runs(kinds, _NEUTRAL):
        before = _strong(kinds[start - 1]) if start else side
        after = _strong(kinds[end]) if end < len(kinds) else side
        kinds[start:end] = [before if before == after else side] * (end - start)
    return kinds


def _strong(kind: str) -> str:
    """To its neighbours, a number counts as running to the left."""
    return "L" if kind == "L" else "R"


def _runs(kinds: list[str], wanted: tuple[str, ...]) -> list[tuple[int, int]]:
    """The start and end of each stretch that has only `wanted` kinds."""
    groups = groupby(range(len(kinds)), key=lambda at: kinds[at] in wanted)
    runs = (list(run) for is_wanted, run in groups if is_wanted)
    return [(run[0], run[-1] + 1) for run in runs]
