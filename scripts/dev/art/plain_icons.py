"""Icons in four flat colours, for the skins whose screens had no shading."""

from art.canvas import Picture, enlarged, sprite

_DRAWINGS = {
    "mines": """
        .................##......
        ........###......#w###...
        ..##....#w#....###wooo###
        ..#w#.#######.#w##wooooo#
        ...#w##wwwww##w#.#wooo###
        ....#wwbbwwwww#..#w###...
        ...#wwbbwwwwwww#.#w#.....
        .###wwbwwwwwwww###w#.....
        .#wwwwwwwwwwwwwww#w#.....
        .###wwwwwwwwwww###w#.....
        ...#wwwwwwwwwbw#.#w#.....
        ....#wwwwwwwbw#..#w#.....
        ...#w##wwwww##w#.#w#.....
        ..#w#.#######.#w##w#.....
        ..##....#w#....##www#....
        ........###.....#####....
    """,
    "lessons": """
        .#####################.
        .#wwwwwwwwwwwwwwwwwww#.
        .#w#################w#.
        .#w##oo#########oo##w#.
        .#w#ooo########ooo##w#.
        .#w###w##########w##w#.
        .#w#################w#.
        .#w###w###ww#####w##w#.
        .#w##ww#####w###ww##w#.
        .#w###w###ww#####w##w#.
        .#w###w###www####w##w#.
        .#w#################w#.
        .#wwwwwwwwwwwwwwwwwww#.
        #######################
        #bbbbbbbbbbbbbbbwwwbbb#
        #######################
    """,
    "cursormaze": """
        .#####################.
        .#wwwwwwwwwwwwwwwwwww#.
        .#wbbbbbbbbbbbwwwbbbw#.
        .#wbwwwwwbwwwwwwwwwbw#.
        .#wbwbbbwbwbbbbbbbwbw#.
        .#wbwbwwwwwbwwwwwbwbw#.
        .#wbwbbbbbbbw######bw#.
        .#wbwwwwwwwww#oooo#bw#.
        .#wbbbbbwbbbb#ooo#wbw#.
        .#wwwwwwwbwww#oooo#bw#.
        .#wbbbbbbbwbw#o##oo#w#.
        .#wbwwwwwwwbw##ww#oo##.
        .#wbbbbbbbbbbbbbbb##w#.
        .#wwwwwwwwwwwwwwwwwww#.
        .#####################.
    """,
    "chasemaze": """
        .#####################.
        .#wwwwwwwwwwwwwwwwwww#.
        .#w#################w#.
        .#w#################w#.
        .#w##www#########o##w#.
        .#w#w###w######o#o#ow#.
        .#w#w#www#######ooo#w#.
        .#w#w#w#w##w#w#o#o#ow#.
        .#w#w#www########o##w#.
        .#w#w###############w#.
        .#w##www############w#.
        .#w#################w#.
        .#w#################w#.
        .#wwwwwwwwwwwwwwwwwww#.
        .#####################.
    """,
    "shell": """
        .#####################.
        .#w#w#wwwwwwwwwww#w#w#.
        .#www#wbbbbbbbbbw#www#.
        .#####################.
        .#wwwwwwwwwwwwwwwwwww#.
        .#wbbbbbbbbbbbbbbbbbw#.
        .#wbbwbbbwbbbbbooobbw#.
        .#wbwwbbbbwbbbbooobbw#.
        .#wbbwbbbbbwbbbooobbw#.
        .#wbbwbbbbwbbbbooobbw#.
        .#wbwwwbbwbbbbbooobbw#.
        .#wbbbbbbbbbbbbbbbbbw#.
        .#wbbbbbbbbbbbbbbbbbw#.
        .#wwwwwwwwwwwwwwwwwww#.
        .#####################.
    """,
}
ICONS_KEY = "{\n" + "".join(f'    {name} = "icons/{name}.png",\n' for name in _DRAWINGS) + "  }"
"""The value of `icons` in skin.lua."""


def plain_icons(line: str, paper: str, accent: str, second: str) -> dict[str, Picture]:
    """By their paths in a skin's folder."""
    inks = {"#": line, "w": paper, "o": accent, "b": second}
    return {f"icons/{name}.png": enlarged(sprite(one, inks), 2) for name, one in _DRAWINGS.items()}
