"""The Objective-C runtime, as far as pyglet's Cocoa back end uses it, in plain Python classes.

A selector that no class here has is an AttributeError, as it would be an error on a Mac.
"""

from types import SimpleNamespace

from support.systems.machine import nothing

CLASSES = {}


class NSObject:
    ignores = "release"
    """Selectors that are accepted and do nothing."""

    def __init_subclass__(cls):
        CLASSES[cls.__name__] = cls
        for selector in vars(cls).get("ignores", "").split():
            setattr(cls, selector, nothing)

    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self

    release = nothing

    def associate(self, name, value):
        setattr(self, name, value)


CLASSES["NSObject"] = NSObject


class ObjCSubclass:
    def __init__(self, parent, name):
        self._class = type(name, (ObjCClass(parent),), {})

    def method(self, encoding):
        def add(function):
            setattr(self._class, function.__name__, function)
            return function

        return add


def ObjCClass(name):
    return CLASSES.get(name) or type(name, (NSObject,), {})


def send_super(receiver, selector, *arguments, **_):
    return getattr(super(type(receiver), receiver), selector.replace(":", "_"))(*arguments)


def NSPoint(x, y):
    return SimpleNamespace(x=x, y=y)


def NSSize(width, height):
    return SimpleNamespace(width=width, height=height)


def NSMakeRect(x, y, width, height):
    return SimpleNamespace(origin=NSPoint(x, y), size=NSSize(width, height))
