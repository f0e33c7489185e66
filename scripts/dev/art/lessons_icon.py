"""The Lessons icon: a blackboard with the 1-2-1 pattern chalked on it."""

from art.canvas import BLACK, WHITE, Picture, bevel, centre, flat, put, shadowed, sprite
from art.skins.magicwb import stone

_CHALKED = """
wwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
w.........w.........w.........w
w....rr...w.........w....rr...w
w..rrrr...w......g..w..rrrr...w
w.rrrrr...w.....gg..w.rrrrr...w
w...rrr...w.g..gg...w...rrr...w
w.....w...w.gggg....w.....w...w
w.....w...w..gg.....w.....w...w
w...wwwww.w.........w...wwwww.w
w.........w.........w.........w
wwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
...............................
.....bb......yyyyy.......bb....
....bbb.....yy...yy.....bbb....
...bbbb..........yy....bbbb....
.....bb........yyy.......bb....
.....bb......yyy.........bb....
.....bb.....yy...........bb....
...bbbbbb...yyyyyyy....bbbbbb..
"""
_CHALKS = {"w": "#e8f0e8", "r": "#ff7766", "g": "#88ee88", "b": "#99ccff", "y": "#ffdd44"}
SLATE = "#1c4434"
_LIGHT_WOOD, _WOOD, _DARK_WOOD = "#f0c080", "#c08040", "#603818"


def chalked_pattern() -> Picture:
    return sprite(_CHALKED, _CHALKS)


def lessons_icon() -> Picture:
    slate = centre(bevel(flat((37, 25), SLATE), BLACK, _LIGHT_WOOD), chalked_pattern())
    board = centre(bevel(flat((41, 29), _WOOD), _LIGHT_WOOD, _DARK_WOOD), slate)
    ledge = bevel(flat((43, 3), _WOOD), _LIGHT_WOOD, _DARK_WOOD)
    whole = put(put(flat((43, 32)), board, 1, 0), ledge, 0, 29)
    whole = put(whole, flat((7, 2), WHITE), 31, 27)
    return centre(stone(48, 40), shadowed(whole, "#00000050"), 1)
