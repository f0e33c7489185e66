"""Translating by number, without retyping the English. Numbers are places in the template."""

from collections.abc import Iterator

from muimine.content.translations.checking import describe, faults, gettext_objections, hot_keys
from muimine.content.translations.layers import is_shortcut
from muimine.content.translations.template import NOT_FOR_PLAYERS, is_for_players
from muimine.errors import Problem
from muimine.formats.catalogs.messages import Catalog, Message

_RULES = """\
# Answer with lines of: number<TAB>translation[<TAB>further plural forms]. \\n is a line break.
# Keep each {placeholder}. Where the English has _ before a hot key, mark one letter too.
# A plural form may leave out {n} only if it is for one number, or two.
# Hot keys must differ within a file, and so must shortcuts (one letter each, no digits)."""


def todo(catalog: Catalog, *, only_players: bool = False) -> Iterator[str]:
    """The untranslated messages, under the file that first uses them."""
    yield _RULES
    for form, counts in enumerate(catalog.plural_rule().counts(), 1):
        yield f"# Plural form {form} is for {', '.join(map(str, counts[:7]))}"
    file = ""
    for number, message in enumerate(catalog.messages.values(), 1):
        if message.is_translated or (only_players and not is_for_players(message)):
            continue
        if message.files[0] != file:
            file = message.files[0]
            yield f"\n## {file}"
        notes = [f"[{message.context}]"] if message.context else []
        notes += [comment for comment in message.comments if comment != NOT_FOR_PLAYERS]
        if message.files[1:] and (hot_keys(message.english) or is_shortcut(message)):
            notes.append(f"[also in {', '.join(message.files[1:])}]")
        english = "\t".join(filter(None, (message.english, message.plural))).replace("\n", "\\n")
        yield f"{number}\t{english}" + (f"\t# {' '.join(notes)}" if notes else "")


def filled(catalog: Catalog, answers: str) -> Catalog:
    """An answer replaces any translation that was there."""
    numbered: dict[str, Message] = {str(n): m for n, m in enumerate(catalog.messages.values(), 1)}
    messages = dict(catalog.messages)
    for line, answer in enumerate(answers.split("\n"), 1):
        if not answer.strip() or answer.startswith("#"):
            continue
        number, *texts = answer.replace("\\n", "\n").split("\t")
        message = numbered.get(number.strip())
        if message is None:
            raise Problem("The line must begin with a message's number and a tab.", line=line)
        forms = 1 if message.plural is None else catalog.plural_rule().forms
        if len(texts) != forms:
            raise Problem(f"{describe(message)} takes {forms}, not {len(texts)}, texts.", line=line)
        messages[message.key] = message._replace(texts=tuple(texts), fuzzy=False)
    return catalog._replace(messages=messages)


def complaints(catalog: Catalog) -> list[str]:
    numbers = {key: number for number, key in enumerate(catalog.messages, 1)}
    found = *faults(catalog), *gettext_objections(catalog)
    return [f"{numbers[m.key]}\t{describe(m)}: {cause}" for m, cause in found]
