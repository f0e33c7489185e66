"""Which of pyglet's three back ends this machine uses."""

import sys

NAME = sys.platform if sys.platform in ("win32", "darwin") else "x11"
