"""How different two colours look, to most people and to colour-blind people.

Colour blindness is simulated with the matrices of Machado, Oliveira and Fernandes (2009) at
full severity. Distance is CIEDE2000, in which about 2 is the least that people notice.
"""

from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

Triple = tuple[float, float, float]
_Matrix = tuple[Triple, Triple, Triple]

VISIONS: dict[str, _Matrix] = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
# Linear sRGB to CIE XYZ, scaled so that white is 1, 1, 1.
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def contrast(first: Triple, second: Triple, vision: str = "normal") -> float:
    """The WCAG contrast ratio of two sRGB colours, from 1 to 21."""
    darker, lighter = sorted(_xyz(colour, vision)[1] for colour in (first, second))
    return (lighter + 0.05) / (darker + 0.05)


def distance(first: Triple, second: Triple, vision: str = "normal") -> float:
    """How far apart two sRGB colours look."""
    return ciede2000(_lab(first, vision), _lab(second, vision))


def ciede2000(first: Triple, second: Triple) -> float:
    """The distance between two CIELAB colours."""
    stretch = 1.5 - _vividness((hypot(*first[1:]) + hypot(*second[1:])) / 2) / 2
    (l1, c1, h1), (l2, c2, h2) = (
        (light, hypot(a * stretch, b), degrees(atan2(b, a * stretch)))
        for light, a, b in (first, second)
    )
    turn = (h2 - h1 + 180) % 360 - 180
    from_grey, chroma, hue = (l1 + l2) / 2 - 50, (c1 + c2) / 2, (h1 + turn / 2) % 360
    waves = ((-0.17, hue - 30), (0.24, 2 * hue), (0.32, 3 * hue + 6), (-0.2, 4 * hue - 63))
    hue_weight = 1 + sum(height * cos(radians(angle)) for height, angle in waves)

    by_light = (l2 - l1) / (1 + 0.015 * from_grey**2 / sqrt(20 + from_grey**2))
    by_chroma = (c2 - c1) / (1 + 0.045 * chroma)
    by_hue = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * hue_weight)
    blue_twist = -2 * _vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(by_light**2 + by_chroma**2 + by_hue**2 + blue_twist * by_chroma * by_hue)


def _vividness(chroma: float) -> float:
    return sqrt(chroma**7 / (chroma**7 + 25**7))


def _lab(colour: Triple, vision: str) -> Triple:
    x, y, z = (
        part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116
        for part in _xyz(colour, vision)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def _xyz(colour: Triple, vision: str) -> list[float]:
    levels = [part / 255 for part in colour]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels]
    seen = [min(max(part, 0), 1) for part in _times(VISIONS[vision], linear)]
    return _times(_TO_XYZ, seen)


def _times(matrix: _Matrix, vector: list[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]
