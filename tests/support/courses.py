"""Small Cursor Maze courses, and a way through the easy one."""

from muimine.apps.cursormaze.course import FENCE, Course
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.things import Block

START = Vector(50, 150)
EXIT = Block(Box(560, 130, 32, 40))
THIN_WALL = Block(Box(300, 8, 1, 200))

# From the easy course's second start point to its exit, where no hazard ever comes.
EASY_WAY = [
    (60, 256), (150, 256), (150, 45), (338, 45), (338, 260),
    (545, 260), (545, 172), (464, 172), (464, 30), (560, 30),
]  # fmt: skip


def field(*walls, **more):
    """An empty floor with the exit straight ahead, and whatever else is given."""
    return Course("Field", "field", (START, Vector(50, 250)), EXIT, FENCE + walls, **more)


def script(**values):
    """A course script with these Lua values added or replaced; None leaves one out."""
    values = {
        "name": '"Mine"',
        "starts": "{ { x = 50, y = 150 }, { x = 400, y = 150 } }",
        "exit": "{ x = 560, y = 130, width = 32, height = 40 }",
    } | values
    return "return {\n" + "".join(f"  {k} = {v},\n" for k, v in values.items() if v) + "}\n"
