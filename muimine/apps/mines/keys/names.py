"""What keys and commands are called, in the window and in the terminal."""

from __future__ import annotations

from collections.abc import Iterable

from muimine.i18n import tr, tr_name
from muimine.store.keymap import CTRL, Keymap
from muimine.text import RIGHT_TO_LEFT_MARK, has_right_to_left, isolated


def key_name(key: str, capital: bool = True) -> str:
    """A terminal tells small letters from capitals, so there they are shown as they are."""
    if len(key) == 1:
        return key.upper() if capital and len(key.upper()) == 1 else key
    if key.startswith(CTRL):
        # i18n: A letter or a digit that is pressed with the Ctrl key, such as Ctrl+N.
        return tr("Ctrl+{key}", key=key_name(key.removeprefix(CTRL)))
    # i18n: The name of a key, as it is printed on your keyboard.
    names = {
        "space": tr("Space", context="key"),
        "return": tr("Return", context="key"),
        "delete": tr("Delete", context="key"),
        "backspace": tr("Backspace", context="key"),
        "insert": tr("Insert", context="key"),
        "tab": tr("Tab", context="key"),
        "escape": tr("Esc", context="key"),
        "home": tr("Home", context="key"),
        "end": tr("End", context="key"),
        "pageup": tr("PgUp", context="key"),
        "pagedown": tr("PgDn", context="key"),
    }
    return (names | _directions()).get(key) or key.capitalize()


def key_list(keys: Iterable[str], capital: bool = True, meanings: str = "") -> str:
    """Parted by commas, unless some are signs, among which a comma would pass for a key.

    Beside a list of their `meanings`, they run in its direction.
    """
    names = [key_name(key, capital) for key in keys]
    between = ", " if all(name[0].isalnum() for name in names) else "  "
    if has_right_to_left(meanings):
        return RIGHT_TO_LEFT_MARK + between.join(isolated(name, meanings) for name in names)
    return between.join(names)


def naming_key(keymap: Keymap, command: str, usual: str, capital: bool = True) -> str:
    """`usual` is a sentence that names a command's default key. It gives way once that changes."""
    if keymap.is_default(command):
        return usual
    keys = key_list(keymap.keys[command], capital)
    return keys and f"{keys}: {command_names()[command]}"


def with_step_key(advice: str, keymap: Keymap, capital: bool = True) -> str:
    """A hint names the key that shows its proof, which the player may have changed."""
    keys = keymap.keys["step_on"]
    return advice if ">" in keys or not keys else advice.replace(">", key_name(keys[0], capital))


def taken_from(before: Keymap, after: Keymap, capital: bool = True) -> str:
    """A sentence about the command that a change has cost a key, if there is one."""
    for command, keys in before.keys.items():
        for key in keys:
            if before.command(key) == command and after.command(key) not in (command, None):
                return taken_text(key, command_names()[command], capital)
    return ""


def taken_text(key: str, action: str, capital: bool = True) -> str:
    # i18n: {key} is a key, and {action} is what it did until now, such as Pause.
    return tr("{key} was taken from: {action}", key=key_name(key, capital), action=action)


def command_names() -> dict[str, str]:
    # i18n: In a list of keys, before a direction: move the cursor a long way.
    jump = tr("Jump")
    return {
        **{way: f"{tr('Move')}: {name}" for way, name in _directions().items()},
        **{f"jump_{way}": f"{jump}: {name}" for way, name in _directions().items()},
        **{level.lower(): tr_name(level) for level in _LEVELS},
        "open": tr("Open or chord at the cursor"),
        "flag": tr("Flag at the cursor"),
        "flag_mode": tr("Flag mode"),
        "new": tr("Start New Game"),
        # i18n: In a list of keys.
        "new_when_over": tr("New game, once it is over"),
        "retry": tr("Play This Board Again"),
        "levels": tr("Levels"),
        "undo": tr("Undo"),
        "redo": tr("Redo"),
        "pause": tr("Pause"),
        "hint": tr("Hint"),
        "explain": tr("Explain a Cell"),
        "step_back": f"{tr('Proof')}: -1",
        "step_on": f"{tr('Proof')}: +1",
        "odds": tr("Probabilities"),
        "ghost": tr("Ghost"),
        "review": tr("Review This Game"),
        "times": tr("Best times"),
        "code": tr("Game code, or daily result"),
        "position": tr("Copy Position"),
        "copy_code": tr("Copy Game Code"),
        "paste": tr("Paste"),
        "level_editor": tr("Setup Levels..."),
        "imagery": tr("Setup Imagery..."),
        "program_info": tr("Program Info..."),
        "zoom_in": tr("Zoom In"),
        "zoom_out": tr("Zoom Out"),
        "options": tr("Options"),
        "redraw": tr("Redraw"),
        "help": tr("Controls"),
        "quit": tr("Quit"),
        "sound": tr("Sound on or off"),
        "reload": tr("Reload skins, levels and catalogs"),
        # i18n: In a list of keys: open the window for translating the text under the pointer.
        "translate": tr("Translate"),
        "menus": tr("Menu"),
        "full_screen": tr("Full screen"),
    }


_LEVELS = "Beginner", "Intermediate", "Expert", "Small", "Medium", "Large", "Extra"


def _directions() -> dict[str, str]:
    # i18n: A direction, and the name of the arrow key that points that way.
    return {
        "left": tr("Left", context="key"),
        "right": tr("Right", context="key"),
        "up": tr("Up", context="key"),
        "down": tr("Down", context="key"),
    }
