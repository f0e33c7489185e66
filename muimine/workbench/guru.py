"""The Guru Meditation, shown after a failure that we did not foresee."""

from __future__ import annotations

import zlib
from collections.abc import Callable

from muimine.content.crashlog import report
from muimine.i18n import tr
from muimine.mui.core.screen import Screen
from muimine.mui.gadgets.alert import Alert


def show_guru(screen: Screen, error: Exception, warn: Callable[[object], None]) -> None:
    if isinstance(screen.popup, Alert):
        return  # The first failure is the one that matters; the rest follow from it.
    where = report(error)
    warn(where)
    kind, detail = (zlib.crc32(str(part).encode(errors="replace")) for part in (type(error), error))
    lines = (
        tr("Software Failure. The left button goes on; the right button quits."),
        f"Guru Meditation #{kind:08X}.{detail:08X}",
        "",
        where,
    )
    screen.show_popup(Alert(screen, "\n".join(lines), lambda: setattr(screen, "finished", True)))
