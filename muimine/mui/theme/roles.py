"""The parts that gadgets ask for by name. A theme says what each looks like."""

from enum import Enum, auto


class Frame(Enum):
    """What is drawn around a gadget."""

    NONE = auto()
    BUTTON = auto()
    TEXT = auto()
    MESSAGE = auto()
    """Around the words of a requester."""
    STRING = auto()
    LIST = auto()
    DRAG_LIST = auto()
    """Of a list whose rows can be moved."""
    GROUP = auto()
    PANEL = auto()
    """A group frame with less padding above and below."""
    PAGE = auto()
    """Of a register, under its tabs."""
    TAB = auto()
    """Pressed is the one whose page shows. Its last row lies on the page's edge."""
    WELL = auto()
    """A text frame with no padding, for pictures."""
    MENU = auto()
    POPUP = auto()


class Ground(Enum):
    """What an area is filled with."""

    BACKDROP = auto()
    BAR = auto()
    WINDOW = auto()
    REQUESTER = auto()
    MENU_LIT = auto()
    SLIDER = auto()
    SEPARATOR = auto()
    GROOVE = auto()
    """This and the next are dividing lines two units thick, which may lie or stand."""
    RIDGE = auto()
    DISABLED = auto()
    """This and the next lie over what has been drawn, and let it show through."""
    DISABLED_ITEM = auto()


class Symbol(Enum):
    """A small drawing on a gadget or in a menu."""

    TICK = auto()
    CYCLE = auto()
    AMIGA_KEY = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
