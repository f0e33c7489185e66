"""macOS, as far as pyglet's Cocoa back end uses it.

No Mac has checked this. What it says of AppKit is what pyglet's source relies on or remarks upon.
"""

import ctypes
import os
import platform
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pyglet

from muimine.mui.geometry import Extent, Rect
from support.systems import objc
from support.systems.machine import Machine, install, nothing
from support.systems.objc import NSMakeRect, NSObject, NSPoint, NSSize

_TITLE = 28
_FULL_SCREEN_STYLE = 1 << 14
_FLAGS = {"shift": 1 << 17, "ctrl": 1 << 18, "alt": 1 << 19, "cmd": 1 << 20}
_SIDED_FLAGS = {"shift": 2, "ctrl": 1, "alt": 32, "cmd": 8}  # For the key on the left.
_QUARTZ_NAMES = {"shift": "LSHIFT", "ctrl": "LCTRL", "alt": "LOPTION", "cmd": "LCOMMAND"}
_TYPING_KEYS = {
    "a": 0, "h": 4, "f": 3, "z": 6, "c": 8, "v": 9, "b": 11, "q": 12, "e": 14, "3": 20, "-": 27,
    "o": 31, "p": 35, "l": 37, "n": 45, ";": 41,
}  # fmt: skip
_COMMANDS = {
    "left": "moveLeft_", "right": "moveRight_", "up": "moveUp_", "backspace": "deleteBackward_",
    "return": "insertNewline_",
}  # fmt: skip
_BUTTONS = {"left button": "mouse", "right button": "rightMouse", "middle button": "otherMouse"}

mac = None


class MacOS(Machine):
    name, shortcut_key = "darwin", "cmd"

    def __init__(self, chip="M3", **machine):
        """pyglet has another event loop for the M1."""
        global mac
        super().__init__(**{"monitors": [(0, 0, 1440, 900)], "density": 2} | machine)
        mac, self.window, self.app = self, None, NSApplication()
        self.shows_own_pointer, self.hidden, self._inside = True, False, False
        self.observers = []
        self._load_pyglet(chip)

    def pixels(self):
        return self.content.extent.in_pixels(self.density)

    # What a user does. Each runs on the main thread, when its turn in the queue comes.

    def move(self, to):
        self.mouse, view = to, self.window.view
        if self._inside != self.content.holds(to):
            self._inside = not self._inside
            self._send(view.mouseEntered_ if self._inside else view.mouseExited_)
            if self._inside:
                self._send(view.cursorUpdate_)
        dragging = [kind for name, kind in _BUTTONS.items() if name in self.held]
        self._send(getattr(view, f"{dragging[0]}Dragged_") if dragging else view.mouseMoved_)

    def button(self, name, down):
        (self.held.add if down else self.held.discard)(name)
        self._send(getattr(self.window.view, f"{_BUTTONS[name]}{'Down' if down else 'Up'}_"))

    def wheel(self, across, down):
        """AppKit says which way the contents should move."""
        self._send(self.window.view.scrollWheel_, deltaX=-across, deltaY=-down)

    def key(self, name, down, text):
        repeat, view = down and name in self.held, self.window.view
        (self.held.add if down else self.held.discard)(name)
        quartz = import_module("pyglet.libs.darwin.quartzkey")
        code = getattr(quartz, f"QZ_{_QUARTZ_NAMES.get(name, name.upper())}", None)
        plain = name if "alt" in self.held else text or "\uf700"
        key = {
            "keyCode": _TYPING_KEYS.get(name, code),
            "isARepeat": repeat,
            "charactersIgnoringModifiers": NSString("\r" if name == "return" else plain),
            "meaning": None if "cmd" in self.held else _COMMANDS.get(name, text),
        }
        items = self.app.menu.items[0].menu.items
        if name in _FLAGS:
            self._send(view.flagsChanged_, **key)
        elif "cmd" in self.held and (taken := [item for item in items if item.key == name]):
            if down:
                getattr(self.app, taken[0].action)(None)
        elif down:
            self._send(view._textview.keyDown_, **key)
        elif "cmd" not in self.held:  # AppKit passes on no release while Cmd is held.
            self._send(view._textview.keyUp_, **key)

    def focus(self, gained):
        delegate = self.window.delegate
        (delegate.windowDidBecomeKey_ if gained else delegate.windowDidResignKey_)(None)

    def drag_frame(self, rect):
        self.window.resizing = True
        self.window.set_content(rect)
        self.window.resizing = False

    def close(self):
        self.window.delegate.windowShouldClose_(None)

    def mouse_in_window(self):
        """AppKit counts up from the bottom, and its pointer lies between whole points."""
        return NSPoint(
            self.mouse.x - self.content.x + 0.25, self.content.bottom - self.mouse.y - 0.25
        )

    def _send(self, handler, **answers):
        flags = sum(_FLAGS[name] | _SIDED_FLAGS[name] for name in self.held & _FLAGS.keys())
        usual = {"modifierFlags": flags, "locationInWindow": self.mouse_in_window()}
        answers = {"deltaX": 0, "deltaY": 0} | usual | answers
        self.app.event = SimpleNamespace(**{name: lambda a=a: a for name, a in answers.items()})
        handler(self.app.event)

    def _load_pyglet(self, chip):
        pyglet.compat_platform, platform.machine = "darwin", lambda: "arm64"
        sided = {"Shift": "shift", "Control": "ctrl", "Alternate": "alt", "Command": "cmd"}
        contents = {
            **vars(objc),
            **{f"NS{name}KeyMask": _FLAGS[key] for name, key in sided.items()},
            **{f"NSLeft{name}KeyMask": _SIDED_FLAGS[key] for name, key in sided.items()},
            **dict.fromkeys(("ObjCInstance", "CFSTR", "get_NSString", "cfstring_to_string"), _same),
            **dict.fromkeys(("PyObjectEncoding", "NSRectEncoding", "NSSizeEncoding"), b""),
            "NSUIntegerEncoding": b"",
            "get_selector": lambda name: name.replace(":", "_"),
            "AutoReleasePool": nullcontext,
            "send_message": lambda _, name: setattr(self, "shows_own_pointer", name == "unhide"),
            "foundation": SimpleNamespace(NSMouseInRect=lambda *_: self.content.holds(self.mouse)),
            "quartz": SimpleNamespace(CGAssociateMouseAndMouseCursorPosition=nothing),
            "NSApplicationDefined": "wake",
            "__getattr__": _other_constant,
        }
        contents = {
            name: value for name, value in contents.items() if name[1] != "_" or "getattr" in name
        }
        folder = Path(pyglet.__file__).with_name("libs") / "darwin"
        import_module("pyglet.libs")
        install("pyglet.libs.darwin", **contents, __path__=[str(folder)])
        install("pyglet.libs.darwin.cocoapy", **contents)
        install("pyglet.libs.darwin.cocoapy.runtime", get_chip_model=lambda: f"Apple {chip}")
        install("pyglet.display.cocoa", CocoaCanvas=lambda *given: SimpleNamespace(nsview=given[2]))
        pointer, ctypes.c_void_p = ctypes.c_void_p, SimpleNamespace(in_dll=nothing)
        import_module("pyglet.window").Window.set_icon = nothing
        ctypes.c_void_p = pointer


def _same(value):
    return value


def _other_constant(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return 0


class NSString(str):
    def characterAtIndex_(self, index):
        return ord(self[index])


class NSApplication(NSObject):
    ignores = """setActivationPolicy_ finishLaunching activateIgnoringOtherApps_ updateWindows
        setPresentationOptions_ setDelegate_"""
    menu = event = timer = None
    running = False

    @classmethod
    def sharedApplication(cls):
        return mac.app

    def isRunning(self):
        return self.running

    def mainMenu(self):
        return self.menu

    def setMainMenu_(self, menu):
        self.menu = menu

    def currentEvent(self):
        return self.event

    def postEvent_atStart_(self, event, first):
        mac.post(nothing)

    def nextEventMatchingMask_untilDate_inMode_dequeue_(self, mask, date, mode, dequeue):
        if mac.sleep(date.seconds if date else 0):
            return SimpleNamespace(type=lambda: "input", happen=mac.queue.popleft())
        return None

    def sendEvent_(self, event):
        event.happen()

    def run(self):
        self.running = True
        while self.running:
            seconds, fire = self.timer
            while mac.queue:
                mac.queue.popleft()()
            fire()
            mac.sleep(seconds)

    def stop_(self, sender):
        self.running = False

    def hide_(self, sender):
        mac.hidden = True

    def terminate_(self, sender):
        """It calls C's `exit`, so no `finally` runs."""
        for name, tell in mac.observers:
            if name == "NSApplicationWillTerminateNotification":
                tell(None)
        os._exit(0)


class NSTimer(NSObject):
    ignores = "invalidate"

    @classmethod
    def scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(
        cls, seconds, to, name, *_
    ):
        mac.app.timer = seconds, getattr(to, name)
        return cls()


class NSDate(NSObject):
    @staticmethod
    def distantFuture():
        return SimpleNamespace(seconds=None)

    @staticmethod
    def dateWithTimeIntervalSinceNow_(seconds):
        return SimpleNamespace(seconds=seconds)


class NSEvent(NSObject):
    ignores = """mouseLocation
        otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2_"""


class NSMenu(NSObject):
    items = ()

    def addItem_(self, item):
        self.items += (item,)

    def itemAtIndex_(self, index):
        return self.items[index]


class NSMenuItem(NSObject):
    key = ""
    separatorItem = classmethod(lambda cls: cls())

    def initWithTitle_action_keyEquivalent_(self, title, action, key):
        self.action, self.key = action, key
        return self

    def setKeyEquivalent_(self, key):
        self.key = key

    def setSubmenu_(self, menu):
        self.menu = menu

    def submenu(self):
        return self.menu


class NSNotificationCenter(NSObject):
    defaultCenter = classmethod(lambda cls: cls())

    def addObserver_selector_name_object_(self, observer, selector, name, sender):
        mac.observers.append((name, getattr(observer, selector)))


class NSUserDefaults(NSObject):
    ignores = "objectForKey_ setBool_forKey_"
    standardUserDefaults = classmethod(lambda cls: cls())


class NSCursor(NSObject):
    ignores = "set"
    arrowCursor = classmethod(lambda cls: cls())


class NSColor(NSObject):
    ignores = "clearColor"


class NSArray(NSObject):
    arrayWithObject_ = staticmethod(lambda item: [item])


class NSTrackingArea(NSObject):
    ignores = "initWithRect_options_owner_userInfo_"


class NSPasteboard(NSObject):
    ignores = "clearContents declareTypes_owner_"
    generalPasteboard = classmethod(lambda cls: cls())

    def setString_forType_(self, text, kind):
        mac.clipboard = text

    def types(self):
        return SimpleNamespace(containsObject_=lambda kind: True)

    def stringForType_(self, kind):
        return SimpleNamespace(UTF8String=mac.clipboard.encode)


class NSView(NSObject):
    ignores = """setWantsBestResolutionOpenGLSurface_ registerForDraggedTypes_ addTrackingArea_
        updateTrackingAreas setFrameSize_ frame"""

    def initWithFrame_(self, frame):
        return self

    def addSubview_(self, view):
        view.parent = self

    def bounds(self):
        return NSMakeRect(0, 0, *mac.content.extent)

    def convertPoint_fromView_(self, point, view):
        return point

    def convertRectToBacking_(self, rect):
        sides = *vars(rect.origin).values(), *vars(rect.size).values()
        return NSMakeRect(*(side * mac.density for side in sides))

    def inLiveResize(self):
        return mac.window.resizing


class NSTextView(NSObject):
    ignores = "setFieldEditor_ setInsertionPointColor_ setString_ performKeyEquivalent_"

    def nextResponder(self):
        return self.parent

    def interpretKeyEvents_(self, events):
        if meaning := events[0].meaning():
            getattr(self, meaning)(None) if meaning.endswith("_") else self.insertText_(meaning)


class NSWindow(NSObject):
    """Its rectangles count up from the bottom left of the main monitor."""

    ignores = """makeFirstResponder_ setAcceptsMouseMovedEvents_ setReleasedWhenClosed_ setTitle_
        useOptimizedDrawing_ setPreservesContentDuringLiveResize_ setContentMinSize_ orderOut_ close
        setCollectionBehavior_"""
    view = delegate = _before_full_screen = None
    resizing = _key = False

    def initWithContentRect_styleMask_backing_defer_(self, rect, *_):
        mac.window = self
        self.set_content(_from_appkit(rect))
        return self

    def set_content(self, rect):
        before, mac.content = mac.content, rect
        if self.view and rect.extent != before.extent:
            self.view.setFrameSize_(NSSize(*rect.extent))
        if self.delegate and rect.origin != before.origin:
            self.delegate.windowDidMove_(None)

    def setContentView_(self, view):
        self.view = view

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def makeKeyAndOrderFront_(self, sender):
        if not self._key:
            self._key = True
            mac.post(lambda: mac.focus(True))

    def frame(self):
        return _to_appkit(mac.content.trimmed(top=-self._title))

    def contentRectForFrameRect_(self, frame):
        return _to_appkit(_from_appkit(frame).trimmed(top=self._title))

    def frameRectForContentRect_(self, content):
        return _to_appkit(_from_appkit(content).trimmed(top=-self._title))

    def setFrame_display_(self, frame, display):
        self.set_content(_from_appkit(frame).trimmed(top=self._title))

    def setFrameOrigin_(self, corner):
        self.set_content(_from_appkit(NSMakeRect(corner.x, corner.y, *mac.content.extent)))

    def styleMask(self):
        return _FULL_SCREEN_STYLE * bool(self._before_full_screen)

    def toggleFullScreen_(self, sender):
        """The style changes at once, and the size when the animation is over."""
        back, self._before_full_screen = (
            self._before_full_screen,
            not self.styleMask() and mac.content,
        )
        monitor = next(each for each in mac.monitors if each.holds(mac.content.centre))
        mac.post(lambda: mac.drag_frame(back or monitor))

    def mouseLocationOutsideOfEventStream(self):
        return mac.mouse_in_window()

    def backingScaleFactor(self):
        return float(mac.density)

    def deviceDescription(self):
        dots = SimpleNamespace(sizeValue=lambda: Extent(72 * mac.density, 72 * mac.density))
        return SimpleNamespace(objectForKey_=lambda key: dots)

    @property
    def _title(self):
        return 0 if self._before_full_screen else _TITLE


def _to_appkit(rect):
    return NSMakeRect(rect.x, mac.monitors[0].height - rect.bottom, *rect.extent)


def _from_appkit(rect):
    (x, y), (width, height) = vars(rect.origin).values(), vars(rect.size).values()
    return Rect(*map(round, (x, mac.monitors[0].height - y - height, width, height)))
