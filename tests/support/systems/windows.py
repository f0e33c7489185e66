"""Windows, as far as pyglet's Win32 back end uses it. Its messages were compared with Wine's."""

import ctypes
import sys
from collections import namedtuple
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pyglet

from muimine.mui.geometry import Point, Rect
from support.systems.machine import Machine, install, nothing

_FRAME, _VIEW = 1, 2  # pyglet draws in a child of the window that has the title bar.
_BORDER, _TITLE = 8, 31
_KEYS = {
    "shift": 0x10, "ctrl": 0x11, "alt": 0x12, "backspace": 0x08, "return": 0x0D, "space": 0x20,
    "left": 0x25, "up": 0x26, "right": 0x27, "f11": 0x7A, "escape": 0x1B, "-": 0xBD,
}  # fmt: skip
_CONTROL_CHARACTERS = {"return": "\r", "backspace": "\b", "escape": "\x1b"}
_BUTTONS = {"left button": ("L", 1), "right button": ("R", 2), "middle button": ("M", 16)}
_LEFT_SHIFT_SCAN_CODE = 42
_WM_MOUSEHWHEEL = 0x020E
_IGNORED = """
    LoadImageW ChangeWindowMessageFilterEx SetWindowTextW SetForegroundWindow
    LoadCursorW SetClassLongPtrW SetCursor ClipCursor TrackMouseEvent DefWindowProcW SetTimer
    DestroyWindow UnregisterClassW GetAsyncKeyState CloseClipboard
    EmptyClipboard GetModuleHandleW GetCurrentThreadId GlobalUnlock GetStockObject DragAcceptFiles
"""


class Windows(Machine):
    """The methods with capitals are those of user32 and kernel32."""

    name, shortcut_key = "win32", "ctrl"

    def __init__(self, **machine):
        super().__init__(**machine)
        self._procedures, self._style, self._shown = [], 0, False
        self._cursor_count, self._captured, self._tracking = 0, False, False
        vars(self).update(dict.fromkeys(_IGNORED.split(), nothing))
        self._load_pyglet()

    def pixels(self):
        return self.content.extent

    @property
    def shows_own_pointer(self):
        return self._cursor_count >= 0

    # What a user does. Each runs on the main thread, when its turn in the queue comes.

    def move(self, to):
        self.mouse = to
        if self.content.holds(to) or self._captured:
            self._tracking = True
            self._send_mouse(self.c.WM_MOUSEMOVE)
        elif self._tracking:
            self._tracking = False
            self._send(_VIEW, self.c.WM_MOUSELEAVE)

    def button(self, name, down):
        (self.held.add if down else self.held.discard)(name)
        if self.content.holds(self.mouse) or self._captured:
            message = f"WM_{_BUTTONS[name][0]}BUTTON{'DOWN' if down else 'UP'}"
            self._send_mouse(getattr(self.c, message))

    def wheel(self, across, down):
        message, turn = (_WM_MOUSEHWHEEL, across) if across else (self.c.WM_MOUSEWHEEL, -down)
        # The window under the pointer gets it, and passes on what it does not take.
        for window in (_VIEW,) if across else (_VIEW, _FRAME):
            self._send(window, message, _pair(0, round(turn * 120)), _pair(*self.mouse))

    def key(self, name, down, text):
        was_down, c = name in self.held, self.c
        (self.held.add if down else self.held.discard)(name)
        if name == "shift":
            self._send(_FRAME, c.WM_INPUT)
        system = "alt" in self.held and "ctrl" not in self.held
        message = getattr(c, f"WM_{'SYS' * system}KEY{'DOWN' if down else 'UP'}")
        flags = was_down << 30 | ("alt" in self.held) << 29
        self._send(_FRAME, message, _KEYS.get(name) or ord(name.upper()), flags)
        if down and not system and ("ctrl" in self.held) == ("alt" in self.held):
            # TranslateMessage posts these, and what is posted goes ahead of further input.
            units = memoryview(_CONTROL_CHARACTERS.get(name, text).encode("utf-16-le")).cast("H")
            for unit in reversed(units):
                self.queue.appendleft(lambda unit=unit: self._send(_FRAME, c.WM_CHAR, unit))

    def focus(self, gained):
        self._send(_FRAME, self.c.WM_SETFOCUS if gained else self.c.WM_KILLFOCUS)

    def drag_frame(self, rect):
        self._send(_FRAME, self.c.WM_ENTERSIZEMOVE)
        self._set_content(rect)
        self._send(_FRAME, self.c.WM_EXITSIZEMOVE)

    def close(self):
        self._send(_FRAME, self.c.WM_CLOSE)

    # The queue

    def MsgWaitForMultipleObjects(self, count, handles, all_of_them, ms, mask):
        return 0 if self.sleep(None if ms == self.c.INFINITE else ms / 1000) else 258

    def PostThreadMessageW(self, *_):
        self.post(nothing)

    def PeekMessageW(self, message, window, first, last, remove):
        return bool(remove and self.queue)

    TranslateMessage = staticmethod(nothing)

    def DispatchMessageW(self, message):
        self.queue.popleft()()

    # Windows

    def RegisterClassW(self, window_class):
        self._procedures.append(window_class._obj.lpfnWndProc)

    def CreateWindowExW(self, extra, kind, title, style, x, y, width, height, parent, *_):
        if not parent:
            self._style = style
            self.content = self._inside(Rect(52, 52, width, height))
        return _VIEW if parent else _FRAME

    def ShowWindow(self, window, command):
        """pyglet uses this only to hide it, on the way to or from full screen."""
        self._shown = False
        self.focus(False)

    def SetWindowLongW(self, window, index, value):
        if index == self.c.GWL_STYLE:
            frame, self._style = self._outside(self.content), value
            self.content = self._inside(frame)

    def SetWindowPos(self, window, after, x, y, width, height, flags):
        if window == _FRAME:
            frame = self._outside(self.content)
            origin = frame.origin if flags & self.c.SWP_NOMOVE else (x, y)
            extent = frame.extent if flags & self.c.SWP_NOSIZE else (width, height)
            self._set_content(self._inside(Rect(*origin, *extent)))
            if flags & self.c.SWP_SHOWWINDOW and not self._shown:
                self._shown = True
                self.focus(True)

    def AdjustWindowRectExForDpi(self, rect, style, *_):
        r = rect._obj
        inside = Rect(r.left, r.top, r.right - r.left, r.bottom - r.top)
        r.left, r.top, r.right, r.bottom = self._outside(inside, style).box

    def GetDpiForWindow(self, window):
        return round(96 * self.density)

    def ClientToScreen(self, window, point):
        point._obj.x, point._obj.y = self.content.origin

    # The pointer, the keyboard and the clipboard

    def ShowCursor(self, show):
        self._cursor_count += 1 if show else -1

    def GetCursorPos(self, point):
        point._obj.x, point._obj.y = self.mouse

    def ScreenToClient(self, window, point):
        point._obj.x -= self.content.x
        point._obj.y -= self.content.y

    def SetCapture(self, window):
        self._captured = True

    def ReleaseCapture(self):
        self._captured = False

    def GetKeyState(self, code):
        return -128 if any(_KEYS.get(name) == code for name in self.held) else 0

    def MapVirtualKeyW(self, code, kind):
        return ord("-") if code == _KEYS["-"] else code if code < 0x5B else 0

    def RegisterRawInputDevices(self, *_):
        return 1

    OpenClipboard = GetDC = RegisterRawInputDevices

    def GetRawInputData(self, handle, kind, data, *_):
        data._obj.header.dwType = self.c.RIM_TYPEKEYBOARD
        keyboard = data._obj.data.keyboard
        keyboard.MakeCode, keyboard.Flags = _LEFT_SHIFT_SCAN_CODE, "shift" not in self.held

    def GetClipboardData(self, kind):
        return ctypes.create_unicode_buffer(self.clipboard)

    def SetClipboardData(self, kind, memory):
        self.clipboard = ctypes.wstring_at(memory)

    def GlobalAlloc(self, flags, size):
        return ctypes.create_string_buffer(size)

    def GlobalLock(self, memory):
        return memory

    def _set_content(self, rect):
        before, self.content = self.content, rect
        if rect.origin != before.origin:
            self._send(_FRAME, self.c.WM_MOVE, 0, _pair(*rect.origin))
        if rect.extent != before.extent:
            self._send(_FRAME, self.c.WM_SIZE, 0, _pair(*rect.extent))
            self.post(lambda: self._send(_VIEW, self.c.WM_PAINT))

    def _margins(self, style=None):
        bare = (style or self._style) & self.c.WS_POPUP
        return (0, 0, 0, 0) if bare else (_BORDER, _TITLE, _BORDER, _BORDER)

    def _inside(self, frame):
        return frame.trimmed(*self._margins())

    def _outside(self, content, style=None):
        return content.trimmed(*(-margin for margin in self._margins(style)))

    def _send_mouse(self, message):
        buttons = sum(bit for name, (_, bit) in _BUTTONS.items() if name in self.held)
        at = Point(self.mouse.x - self.content.x, self.mouse.y - self.content.y)
        self._send(_VIEW, message, buttons, _pair(*at))

    def _send(self, window, message, first=0, second=0):
        self._procedures[window - 1](window, message, first, second)

    def _load_pyglet(self):
        pyglet.compat_platform = "win32"
        version = namedtuple("Version", "major minor build")(10, 0, 22631)
        sys.getwindowsversion = lambda: version
        ctypes.WINFUNCTYPE = ctypes.CFUNCTYPE
        timer = SimpleNamespace(
            timeGetDevCaps=nothing, timeBeginPeriod=nothing, timeEndPeriod=nothing
        )
        ctypes.windll = SimpleNamespace(LoadLibrary=lambda name: timer)
        libraries = dict.fromkeys(("_user32", "_kernel32", "_gdi32", "_shell32", "_dwmapi"), self)
        folder = Path(pyglet.__file__).with_name("libs") / "win32"
        package = install("pyglet.libs.win32", __path__=[str(folder)], **libraries)
        install(
            "pyglet.libs.win32.com", GUID=ctypes.c_byte * 16, pIUnknown=object, STDMETHOD=nothing
        )
        install("pyglet.display.win32", Win32Canvas=nothing)
        types = vars(import_module("pyglet.libs.win32.types"))
        vars(package).update({name: types[name] for name in types if name[0] != "_"})
        self.c = import_module("pyglet.libs.win32.constants")
        import_module("pyglet.window").Window.set_icon = nothing


def _pair(low, high):
    return low & 0xFFFF | (high & 0xFFFF) << 16
