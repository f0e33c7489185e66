"""Deluxe: large enamel tiles over parchment, horned sea mines, and Nixie tube counters."""

from collections.abc import Sequence

from art.canvas import (
    WHITE,
    Picture,
    Size,
    bevel,
    centre,
    flat,
    gradient,
    paint,
    put,
    shade,
    shadowed,
)
from art.props import INK, boing_flag, rays, sea_mine, sphere
from art.skin import Faces, Skin, Tiles
from art.strokes import FIGURES, Path, arc, placed, stroke

_CELL, _HEAD, _BUTTON, _TUBE = (32, 32), (40, 40), (46, 46), (26, 44)
_PARCHMENT, _SHADOW = "#efe2c0", "#00000050"
_NUMBERS = ["#0d55dc", "#065d0d", "#b20015", "#321287", "#4d2511", "#047787", "#111110", "#666767"]
_ENAMEL = ["#46b0a8", "#1f7c84"]
_GOLD = ["#8a4400", "#b86400", "#e89400", "#ffc820", "#ffec70"]
_SEASICK = ["#244818", "#386828", "#589038", "#8cc050", "#ccec90"]
_BROWN = "#401c04"


def draw() -> Skin:
    floor = bevel(bevel(flat(_CELL, _PARCHMENT), "#faf2dc", "#bca878"), None, "#e4d4ac", inset=1)
    return Skin(
        title="Deluxe",
        pens={
            "background": "#cfc3a5",
            "shine": "#fff8e6",
            "shadow": "#241c14",
            "fill": "#52b0a8",
            "mark": "#ffc820",
            "backdrop": "#6f9498",
        },
        tiles=_tiles(floor),
        numbers=[
            centre(floor, shadowed(_figure(str(number), colour), "#fffbee"))
            for number, colour in enumerate(_NUMBERS, start=1)
        ],
        faces=_faces(),
        digits=[_tube(figure) for figure in ["", *"0123456789-"]],
    )


def _figure(figure: str, colour: str) -> Picture:
    return stroke(_CELL, placed(FIGURES[figure], 10.2, 7.3, 1.06), 4.2, colour)


def _plate(size: Size, stops: Sequence[str], *, sunk: bool = False) -> Picture:
    """An enamelled plate with a rounded edge and a brass rivet in each corner."""
    ramp = gradient(stops, 16)
    plate = paint(size, lambda x, y: shade(ramp, (x + 2 * y) / (size[0] + 2 * size[1])))
    for inset, edges in enumerate(
        [("#ffffffa0", "#041c28e0"), ("#ffffff58", "#041c2870"), ("#ffffff20", "#041c2828")]
    ):
        light, dark = reversed(edges) if sunk else edges
        plate = bevel(plate, light, dark, inset)
    rivet = shadowed(bevel(flat((2, 2), "#e0b858"), "#fff4c8", "#b08830"), _SHADOW)
    for x in (3, size[0] - 7):
        for y in (3, size[1] - 7):
            plate = put(plate, rivet, x, y)
    return plate


def _tiles(floor: Picture) -> Tiles:
    covered = _plate(_CELL, _ENAMEL)
    cross: list[Path] = [[(7, 7), (24, 24)], [(24, 7), (7, 24)]]
    wrong = centre(centre(floor, sea_mine(26)), flat((30, 30), _PARCHMENT + "90"))
    return Tiles(
        covered=covered,
        pressed=_plate(_CELL, ["#175c68", "#2c8c8c"], sunk=True),
        question=centre(covered, shadowed(_figure("?", "#fff4c8"), "#0c3c48")),
        flag=centre(covered, shadowed(boing_flag(4), _SHADOW), 0, 0),
        wrong_flag=_drawn(_drawn(wrong, cross, 5.5, "#700808"), cross, 3.5, "#f02818"),
        mine=centre(floor, shadowed(sea_mine(28), "#00000030")),
        exploded=_explosion(),
        empty=floor,
    )


def _explosion() -> Picture:
    fire = flat(_CELL, "#b81408")
    for reach, colour in ((21, "#ff6a10"), (17, "#ffc820"), (13, "#fffbe0")):
        for taper in range(4):
            fire = _drawn(fire, rays(16, 0, reach - 2 * taper, 8, 22.5), 1.5 + 2 * taper, colour)
    return centre(fire, sea_mine(24, ["#ff5010", "#701008", "#200808", "#301418", "#805050"]))


def _drawn(base: Picture, paths: Sequence[Path], width: float, colour: str) -> Picture:
    return centre(base, stroke(base.size, paths, width, colour))


def _tube(figure: str) -> Picture:
    """A Nixie tube: a wire figure glowing in front of the unlit ones."""
    axis: list[Path] = [[(13, 13), (13, 44)]]
    tube = _drawn(_drawn(flat(_TUBE, "#0c0808"), axis, 24, "#544440"), axis, 22, "#24120c")
    unlit = [path for other in "047" for path in FIGURES[other]]
    tube = _drawn(tube, placed(unlit, 6.5, 12, 1.3), 0.9, "#44281c")
    if figure:
        wire = placed(FIGURES[figure], 6.5, 12, 1.3)
        tube = centre(tube, stroke(_TUBE, wire, 6, "#ff4800a8", blur=6))
        tube = _drawn(_drawn(tube, wire, 2.8, "#ff8418"), wire, 1.2, "#ffe8b0")
    tube = _drawn(tube, [arc(13, 13, 9, 9, 200, 260)], 1.2, "#ffffff70")
    brass = gradient(["#503810", "#f0d080", "#b08830", "#705018", "#302008"], 24)
    return put(tube, paint((24, 4), lambda x, _: brass[x]), 1, 40)


def _faces() -> Faces:
    raised = _plate(_BUTTON, _ENAMEL)
    return Faces(
        normal=centre(raised, _smiling()),
        pressed=centre(_plate(_BUTTON, ["#175c68", "#2c8c8c"], sunk=True), _winking(), 1, 1),
        worried=centre(raised, _gasping()),
        won=centre(raised, _cool()),
        lost=centre(raised, _knocked_out()),
    )


def _head(stops: Sequence[str] = _GOLD) -> Picture:
    return centre(_drawn(flat(_HEAD), [[(20, 20), (20, 20)]], 38.5, _BROWN), sphere(36, stops))


def _both(path: Path) -> list[Path]:
    """A feature on the left of the face and its mirror image."""
    return [path, [(_HEAD[0] - x, y) for x, y in path]]


def _eyes(head: Picture, columns: Sequence[float]) -> Picture:
    head = _drawn(head, [[(x, 14), (x, 17.5)] for x in columns], 4.6, _BROWN)
    return _drawn(head, [[(x - 0.6, 13.7), (x - 0.6, 14.2)] for x in columns], 1.7, WHITE)


def _blushing() -> Picture:
    return centre(_head(), stroke(_HEAD, _both([(8.5, 22), (9.5, 22)]), 5, "#ff503090", blur=4))


def _grin(head: Picture) -> Picture:
    mouth = [[*arc(20, 24, 9 * k, 7.5 * k, 0, 180), (20 + 9 * k, 24)] for k in (1, 0.7, 0.45, 0.2)]
    head = _drawn(_drawn(head, mouth, 2.6, _BROWN), [[(13, 25), (27, 25)]], 2.2, WHITE)
    return _drawn(head, [[(18, 30), (22, 30)]], 2.8, "#f05848")


def _smiling() -> Picture:
    return _drawn(_eyes(_blushing(), [14.5, 25.5]), [arc(20, 21, 10, 9, 25, 155)], 2.3, _BROWN)


def _winking() -> Picture:
    return _grin(_drawn(_eyes(_blushing(), [14.5]), [arc(26, 17.5, 3.5, 3, 190, 350)], 2.2, _BROWN))


def _gasping() -> Picture:
    eyes = _both([(14, 16), (14, 17.5)])
    head = _drawn(_drawn(_head(), eyes, 10, _BROWN), eyes, 8, WHITE)
    head = _drawn(head, _both([(14.7, 16.7), (14.7, 17.3)]), 3.4, INK)
    head = _drawn(head, _both([(11, 9.5), (16, 7.3)]), 1.6, _BROWN)
    head = _drawn(head, [[(20, 27.5), (20, 30)]], 7, _BROWN)
    head = _drawn(head, [[(19.5, 31), (20.5, 31)]], 2.6, "#f05848")
    head = _drawn(
        head, [[(33, 7), (31.5, 13), (34.5, 13), (33, 7)], [(33, 13), (33, 14)]], 3.4, "#1860a8"
    )
    return _drawn(head, [[(33, 9), (32.3, 13.3), (33.7, 13.3), (33, 9)]], 2.2, "#b0e4ff")


def _cool() -> Picture:
    head = _drawn(_grin(_head()), [[(3, 13), (37, 13)]], 2.4, INK)
    head = _drawn(head, _both([(9.5, 15), (15.5, 15), (14, 17), (11, 17), (9.5, 15)]), 6.5, INK)
    return _drawn(head, [[(x, 17.5), (x + 3, 14)] for x in (9.5, 24.5)], 1.3, "#90c8ff")


def _knocked_out() -> Picture:
    crosses = [*_both([(11, 13), (17, 19)]), *_both([(17, 13), (11, 19)])]
    head = _drawn(_head(_SEASICK), [[(23, 28), (23, 31.5)]], 6.4, _BROWN)
    head = _drawn(head, [[(23, 28.3), (23, 31.5)]], 4.2, "#f05848")
    return _drawn(head, [*crosses, arc(20, 31, 9, 5.3, 205, 335)], 2.3, _BROWN)
