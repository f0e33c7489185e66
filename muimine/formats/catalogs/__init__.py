"""Translations: gettext's files and the Amiga's."""
