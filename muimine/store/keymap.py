"""Which keys give which commands, and the text that a player's changes are stored as."""

from __future__ import annotations

from collections.abc import Collection, Mapping

CTRL = "ctrl+"
"""Begins the word for a key that is pressed with Ctrl."""
MOST_KEYS = 6
"""For one command. A further key pushes out the oldest."""


class Keymap:
    """The keys in force: `defaults`, overlaid with `changes`. It never changes.

    A key is a word, such as `f`, `+` or `space`. Each default is a command's keys parted by spaces,
    and each line of `changes` is a command and then its keys. A key gives one command, but those in
    `sharing` apply only when others do not, and may use their keys.
    """

    def __init__(
        self, defaults: Mapping[str, str], changes: str = "", sharing: Collection[str] = ()
    ) -> None:
        self._defaults = defaults
        self._sharing = sharing
        lines = (line.split() for line in changes.split("\n"))
        changed = {line[0]: line[1:][-MOST_KEYS:] for line in lines if line and line[0] in defaults}
        # The player's choice of a key outranks a default, such as one that a later version adds.
        taken = {key for each, keys in changed.items() if each not in sharing for key in keys}
        self.keys: Mapping[str, list[str]] = {
            command: changed.get(
                command, [key for key in keys.split() if key not in taken or command in sharing]
            )
            for command, keys in defaults.items()
        }
        self._commands = {
            key: command
            for command, keys in self.keys.items()
            if command not in sharing
            for key in keys
        }

    def command(self, key: str) -> str | None:
        return self._commands.get(key)

    def is_default(self, *commands: str) -> bool:
        return all(self.keys[each] == self._defaults[each].split() for each in commands)

    @property
    def changes(self) -> str:
        changed = (command for command in self.keys if not self.is_default(command))
        return "\n".join(" ".join([command, *self.keys[command]]) for command in changed)

    def binding(self, command: str, *keys: str) -> Keymap:
        """With just these keys for a command. Any other that had one of them loses it."""
        rivals = () if command in self._sharing else self.keys.keys() - set(self._sharing)
        after = {
            other: [key for key in own if key not in keys or other not in rivals]
            for other, own in self.keys.items()
        } | {command: list(dict.fromkeys(keys))}
        lines = (" ".join([each, *own]) for each, own in after.items())
        return Keymap(self._defaults, "\n".join(lines), self._sharing)
