"""The Preferences window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from muimine.apps.prefs.pages import own_pages
from muimine.i18n import tr
from muimine.mui.core.events import Key, Mod
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button, CheckMark
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.register import Register
from muimine.mui.gadgets.sliders import Slider
from muimine.mui.gadgets.text import Label
from muimine.workbench.application import Application
from muimine.workbench.options import Option, PreferencePage
from muimine.workbench.window import AppWindow


class PreferencesWindow(AppWindow):
    """Every setting, on pages. A change shows at once, and the buttons decide whether it lasts."""

    name = "preferences"

    def __init__(self, app: Application, pages: Callable[[], Sequence[PreferencePage]]) -> None:
        super().__init__(app)
        self._other_pages = pages
        self._page = 0
        self._preferences = self.workbench.preferences
        self._first = self.workbench.settings
        self._shown: dict[str, Any] = {}
        self._before: dict[str, Any] = {}
        """Of each setting that has been changed here, the value for Cancel to bring back."""

    def build(self) -> None:
        pages = *own_pages(self.workbench, self._first), *self._other_pages()
        options = [option for page in pages for option in page.options]
        self._shown = {
            option.key: getattr(self.workbench.settings, option.key) for option in options
        }
        self._options = options
        self._forced = self._forced_values()
        self._page_of = {one.key: n for n, page in enumerate(pages) for one in page.options}
        self.controls = {
            option.key: self._control(option).helping(option.help) for option in options
        }
        for key in self._forced:
            self.controls[key].enable(False)
        self.register = Register(
            [(page.title, self._form(page)) for page in pages], self._page, self._note_page
        )
        # i18n: A button. _ marks its hot key.
        buttons = Row(
            Button(tr("_Save"), self._save).helping(tr("Keep these settings for good.")),
            Button(tr("_Use"), self.close).helping(tr("Keep these settings until you quit.")),
            Button(tr("_Cancel"), self.dismiss).helping(tr("Forget the changes and close.")),
            same_size=True,
        )
        on_page = (self.controls[option.key] for option in pages[self._page].options)
        first = next(control for control in on_page if control.enabled)
        self.set_content(tr("Preferences"), Column(self.register, buttons, gap=5), first)

    def opened(self) -> None:
        self.watch(self._preferences.changed)

    def update(self) -> None:
        """A setting may have been changed elsewhere, such as in a menu."""
        stale = any(
            getattr(self.workbench.settings, key) != self._shown[key] for key in self._shown
        )
        if stale or self._forced != self._forced_values():
            self.build()

    def turn_to(self, key: str) -> None:
        self.register.tabs.choose(self._page_of[key])
        if self.controls[key].enabled:
            self.set_focus(self.controls[key])

    def key(self, event: Key) -> bool:
        if event.name in ("pageup", "pagedown") and Mod.AMIGA in event.mods:
            self.register.tabs.choose(self._page + (1 if event.name == "pagedown" else -1))
            return True
        return super().key(event)

    def dismiss(self) -> None:
        self.close()
        self._preferences.use(**self._before)

    def _form(self, page: PreferencePage) -> Gadget:
        controls = [(option.label, self.controls[option.key]) for option in page.options]
        form = Columns(*((Label(label, one), one) for label, one in controls))
        more = [Row(Spacer(), Button(*page.button), Spacer())] if page.button else []
        return Column(form, Spacer(), *more, gap=0)

    def _forced_values(self) -> dict[str, Any]:
        values = {one.key: one.forced(self.workbench.settings) for one in self._options}
        return {key: value for key, value in values.items() if value is not None}

    def _control(self, option: Option) -> Gadget:
        value = self._forced.get(option.key, self._shown[option.key])
        changed = partial(self._try, option.key)
        if option.choices is None:
            return CheckMark(value, changed)
        values, words = list(option.choices), list(option.choices.values())
        if option.slider:
            # Not live: a new scale would move the slider from under the pointer.
            return Slider(0, len(values) - 1, value, changed, words.__getitem__, live=False)
        return Cycle(
            words, values.index(value) if value in values else 0, lambda n: changed(values[n])
        )

    def _note_page(self, page: int) -> None:
        self._page = page

    def _try(self, key: str, value: Any) -> None:
        self._before.setdefault(key, self._shown[key])
        self._shown[key] = value
        self._preferences.use(**{key: value})

    def _save(self) -> None:
        """A flag holds for one run, so its value is not saved unless it was chosen here too."""
        self.close()
        flags, shown = self._preferences.flags, self._shown
        lasting = [key for key in shown if key in self._before or flags.get(key) != shown[key]]
        self._preferences.change(**{key: shown[key] for key in lasting})
