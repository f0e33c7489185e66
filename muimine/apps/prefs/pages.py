"""The pages of the Preferences window that belong to no application."""

from __future__ import annotations

from pathlib import Path

from muimine.content import personal
from muimine.content.translations import available_languages
from muimine.errors import printable
from muimine.i18n import tr
from muimine.store.settings import MAX_VOLUME, Settings
from muimine.workbench.legibility import legible_name
from muimine.workbench.options import Option, PreferencePage
from muimine.workbench.sounds import OUR_SOUNDS
from muimine.workbench.theming import FIXED, LINEN, PLAIN, PROPORTIONAL
from muimine.workbench.workbench import Workbench


def own_pages(workbench: Workbench, first: Settings) -> list[PreferencePage]:
    """`first` is the settings as the window found them. Each value stays among the choices."""
    return [_screen(workbench, first), _look(first), _sound()]


def _screen(workbench: Workbench, first: Settings) -> PreferencePage:
    pens = {
        "skin": tr("The skin's"),
        "workbench": "Workbench",
        "magicwb": "MagicWB",
        "dark": tr("Dark"),
        "contrast": tr("High contrast"),
    }
    largest = max(workbench.screen.largest_scale, workbench.settings.scale)
    # i18n: On a slider's knob: the scale is chosen automatically. Keep it short.
    scales = {0: tr("Auto"), **{scale: f"{scale}×" for scale in range(1, largest + 1)}}
    font = workbench.screen.theme.font
    names = {code: legible_name(code, name, font) for code, name in available_languages()}
    languages = {"": tr("The system's"), **names}
    languages.setdefault(first.language, Path(first.language).name)  # From --lang.
    # i18n: The label of a setting. _ marks its hot key.
    options = [
        Option("pens", tr("_Pens"), tr("The colours of the screen and its windows."), pens),
        Option(
            "scale", tr("Sc_ale"), tr("How large the screen's pixels are."), scales, slider=True
        ),
        Option("language", tr("_Language"), choices=languages),
        Option("bubble_help", tr("_Bubble help"), tr("Show bubbles like this one.")),
    ]
    # i18n: A page of the Preferences window: colours, scale and language.
    return PreferencePage(tr("Screen"), options)


def _look(first: Settings) -> PreferencePage:
    skins = {"": tr("The skin's")}
    styles = {
        "workbench3": "Workbench 3",
        "workbench13": "Workbench 1.3",
        "xen": "XEN",
        # i18n: A style of windows, with no bevels.
        "flat": tr("Flat"),
    }
    # i18n: Our two fonts: letters of one width, and of many.
    fonts = {FIXED: tr("Fixed"), PROPORTIONAL: tr("Proportional")}
    # i18n: Backdrops: one colour, and a woven pattern.
    backdrops = {PLAIN: tr("Plain"), LINEN: tr("Linen")}
    # i18n: How the picture is shown: as it is, or with the dark lines of an old monitor.
    monitors = {"sharp": tr("Sharp"), "scanlines": tr("Scanlines")}
    add = tr("To add your own, drop it on the screen.")
    # i18n: The label of a setting. _ marks its hot key.
    options = [
        Option("style", tr("St_yle"), tr("The borders, frames and menus."), skins | styles),
        Option("font", tr("_Font"), add, skins | fonts | _files(personal.FONTS, first.font)),
        Option(
            "backdrop",
            tr("Bac_kdrop"),
            add,
            skins | backdrops | _files(personal.BACKDROPS, first.backdrop),
        ),
        Option("monitor", tr("_Monitor"), choices=monitors),
    ]
    # i18n: A page of the Preferences window: style, font and backdrop.
    return PreferencePage(tr("Look"), options)


def _sound() -> PreferencePage:
    volumes = {volume: str(volume) for volume in range(MAX_VOLUME + 1)}
    # i18n: The label of a setting. _ marks its hot key.
    options = [
        Option("sound", tr("S_ound")),
        Option("volume", tr("_Volume"), choices=volumes, slider=True),
        Option("sounds", tr("_Effects"), choices={"": tr("The skin's"), OUR_SOUNDS: "MUIMine"}),
    ]
    return PreferencePage(tr("Sound"), options)


def _files(folder: str, chosen: str) -> dict[str, str]:
    names = *personal.names_in(folder), chosen
    return {name: printable(Path(name).stem) for name in names if name and name[0] != ":"}
