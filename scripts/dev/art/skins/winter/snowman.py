"""The face: a snowman in a top hat, on a button of sky."""

from art.canvas import Picture, bevel, dither, flat, outlined, paint, put, sprite, sprites
from art.skins.winter.props import INK, INKS, SNOW, shaded_ball, sparkle

_SIZE = (28, 28)
_SKY = ("#3c68b0", "#5c90d0", "#88b8e8")
_HAT = """
....##########....
....#GGgggggg#....
....#Gggggggg#....
....#Gggggggg#....
....#prrrrrrd#....
.####rrrrrrdd####.
#GGGgggggggggggg##
.################.
"""
_SCARF = """
..###............###..
.#rww############rrw#.
.#rwwrrwwrrwwrrwwrrs#.
#w#rrwwrrwwrrwwrrssd##
#ww############wwrr#s#
#wwwwwwwwwwwww#rrww#s#
"""
_EXPRESSIONS = """
................ ................ ..###......###.. ................ ................
...##......##... ................ ................ ################ ..#..#....#..#..
...##......##... ..#..#....#..#.. ...##......##... .#wG###..#wG###. ...##......##...
...##......##... ...##......##... ...##......##... .#G####..#G####. ...##......##...
.......yoo...... .......yoo...... .......yoo...... ..####.yoo####.. ..#..#.yo.#..#..
.pp....oooooo... .pp....oooooo... .......oooooo... .......oooooo... .......ooo......
.......bbbbbbbb. .......bbbbbbbb. .......bbbbbbbb. .......bbbbbbbb. ........boo.....
...#............ ................ ................ ...#............ ..........bb....
....#......#.... ................ .......##....... ....########.... ......####......
.....#.##.#..... ......####...... ......#dd#...... .....#dppd#..... .....#....#.....
................ ................ .......##....... ......####...... ................
"""


def faces() -> dict[str, Picture]:
    """By the names of their tiles."""
    smiling, dozing, startled, proud, dazed = sprites(_EXPRESSIONS, INKS)
    won = _snowman(_SKY, proud)
    for x, y, reach in (2, 2, 1), (22, 1, 2):
        won = put(won, sparkle(INKS["y"], reach), x, y)
    pressed = put(flat(_SIZE), _snowman(_SKY[:2], dozing), 1, 1)
    thaw = ("#98183c", "#e05040", "#ff9850")
    return {
        "normal": bevel(_snowman(_SKY, smiling), SNOW[3], INK),
        "pressed": bevel(pressed, INK, INK),
        "held": bevel(_snowman(_SKY, startled, hat=(5, -2)), SNOW[3], INK),
        "won": bevel(won, SNOW[3], INK),
        "lost": bevel(_snowman(thaw, dazed, hat=(9, 1)), SNOW[3], INK),
    }


def _snowman(sky: tuple[str, ...], expression: Picture, hat: tuple[int, int] = (5, 0)) -> Picture:
    picture = paint(_SIZE, lambda x, y: dither(sky, y / 24, x, y))
    picture = put(picture, outlined(shaded_ball(22, (*SNOW[1:], SNOW[4])), INK), 2, 3)
    picture = put(put(picture, expression, 6, 9), sprite(_SCARF, INKS), 3, 21)
    return put(picture, sprite(_HAT, INKS), *hat)
