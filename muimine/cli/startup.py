"""Choosing the language, before anything is said."""


def choose_language(arguments: list[str]) -> None:
    """Filled in once the catalogs and the settings can be read."""
