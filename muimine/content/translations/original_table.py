"""Which of our messages each of the Amiga MUIMine's ids translates."""

# An id, our English text and its context.
TEXTS: tuple[tuple[int, str, str | None], ...] = (
    (1400, "Beginner", "name"),
    (1401, "Intermediate", "name"),
    (1402, "Expert", "name"),
)
MENU_ITEMS: tuple[tuple[int, str, str], ...] = ()
LABELS: tuple[tuple[str, int, int, int], ...] = ()
CHOICES: tuple[tuple[int, *tuple[str, ...]], ...] = ()
