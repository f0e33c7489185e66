"""The MUI Settings window. Every change shows at once; the buttons decide whether it lasts."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from muimine.content.translations import available_languages
from muimine.i18n import tr
from muimine.mui.core.gadget import Gadget
from muimine.mui.gadgets.buttons import Button, CheckMark
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.sliders import Slider
from muimine.mui.gadgets.text import Label
from muimine.mui.theme.roles import Frame
from muimine.workbench.application import Application
from muimine.workbench.window import AppWindow

_KEYS = ("pens", "scale", "language", "bubble_help", "pause_on_leaving")


class SettingsWindow(AppWindow):
    def __init__(self, app: Application) -> None:
        super().__init__(app)
        self._before = self._values()

    def build(self) -> None:
        pens = {
            "skin": tr("The skin's"),
            "workbench": "Workbench",
            "magicwb": "MagicWB",
            "dark": tr("Dark"),
            "contrast": tr("High contrast"),
        }
        languages = {"": tr("The system's"), **dict(available_languages())}
        scale = self._values()["scale"]
        self.controls: dict[str, Gadget] = {
            "pens": self._cycle("pens", pens).helping(
                tr("The colours of the screen and its windows.")
            ),
            "scale": Slider(
                0,
                max(self.screen.largest_scale, scale),
                scale,
                partial(self._try, "scale"),
                _scale_text,
                live=False,  # A new scale moves the slider from under the pointer.
            ).helping(tr("How large the screen's pixels are.")),
            "language": self._cycle("language", languages),
            "bubble_help": self._check_mark("bubble_help").helping(
                tr("Show bubbles like this one.")
            ),
            "pause_on_leaving": self._check_mark("pause_on_leaving").helping(
                tr("Stop the clock while another window is in use.")
            ),
        }
        # i18n: The label of a setting. _ marks its hot key. Pens are the screen's colours.
        labels = (
            tr("_Pens"),
            tr("Sc_ale"),
            tr("_Language"),
            tr("_Bubble help"),
            tr("Pause on lea_ving"),
        )
        rows = (
            (Label(label, gadget), gadget)
            for label, gadget in zip(labels, self.controls.values(), strict=True)
        )
        # i18n: A button. _ marks its hot key.
        buttons = Row(
            Button(tr("_Save"), self._save).helping(tr("Keep these settings for good.")),
            Button(tr("_Use"), self.close).helping(tr("Keep these settings until you quit.")),
            Button(tr("_Cancel"), self.dismiss).helping(tr("Forget the changes and close.")),
            same_size=True,
        )
        root = Column(Columns(*rows).framed(Frame.GROUP), buttons)
        self.set_content(tr("MUI Settings"), root, self.controls["pens"])

    def dismiss(self) -> None:
        self.close()
        self.workbench.preferences.use(**self._before)

    def _values(self) -> dict[str, Any]:
        return {key: getattr(self.workbench.settings, key) for key in _KEYS}

    def _try(self, key: str, value: Any) -> None:
        self.workbench.preferences.use(**{key: value})

    def _save(self) -> None:
        self.close()
        flags = self.workbench.preferences.flags
        self.workbench.preferences.change(
            **{key: value for key, value in self._values().items() if flags.get(key) != value}
        )

    def _cycle(self, key: str, labels: Mapping[str, str]) -> Cycle:
        current = self._values()[key]
        values = list(dict.fromkeys([*labels, self._before[key]]))  # --lang may name a file.
        entries = [labels.get(value) or Path(value).name for value in values]
        return Cycle(
            entries,
            values.index(current) if current in values else 0,
            lambda n: self._try(key, values[n]),
        )

    def _check_mark(self, key: str) -> CheckMark:
        return CheckMark(self._values()[key], partial(self._try, key))


def _scale_text(scale: int) -> str:
    # i18n: On a slider's knob: the scale is chosen automatically. Keep it short.
    return f"{scale}×" if scale else tr("Auto")
