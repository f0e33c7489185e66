"""The list of all our messages, and catalogs made from it."""

from pathlib import Path

from muimine.content import paths
from muimine.errors import blaming
from muimine.formats.catalogs.languages import assumed_plural_forms, plural_forms
from muimine.formats.catalogs.messages import Catalog, Key, Message
from muimine.formats.catalogs.po import entry_lines, read_po, text_lines

BRACE_FORMAT = "python-brace-format"
NOT_FOR_PLAYERS = "Only makers and the command line show this."
"""The comment that marks such a message. A flag of our own would be dropped by msgmerge."""


def template_path() -> Path:
    return paths.shipped("locale") / "muimine.pot"


def read_template() -> Catalog:
    with blaming(template_path()):
        return read_po(template_path().read_bytes(), comments=True)


def is_for_players(message: Message) -> bool:
    return NOT_FOR_PLAYERS not in message.comments


def headers_for(code: str, translator: str = "") -> dict[str, str]:
    return {
        "Project-Id-Version": "MUIMine",
        "PO-Revision-Date": "",
        "Language": code,
        "Language-Team": "",
        "Last-Translator": translator,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural_forms(code),
    }


def merged(template: Catalog, catalog: Catalog) -> Catalog:
    """Every message of the template, with whatever translation `catalog` has for it."""
    forms = catalog.plural_rule().forms

    def merge(message: Message) -> Message:
        known = catalog.messages.get(message.key)
        message = _with_notes_of(known, message) if known else message
        if known and known.plural == message.plural and any(known.texts):
            return message._replace(texts=known.texts, fuzzy=known.fuzzy, line=known.line)
        return message._replace(texts=("",) * (1 if message.plural is None else forms), line=None)

    return catalog._replace(messages={key: merge(m) for key, m in template.messages.items()})


def strays(template: Catalog, catalog: Catalog) -> list[Message]:
    """The translations for which `merged` has no place."""

    def fits(message: Message) -> bool:
        ours = template.messages.get(message.key)
        return ours is not None and ours.plural == message.plural

    return [m for m in catalog.messages.values() if any(m.texts) and not fits(m)]


def brought_up_to_date(template: Catalog, catalog: Catalog) -> Catalog:
    """As `merged`, for writing: nothing is lost, and no message stands twice."""
    headers = headers_for(catalog.language or "")
    headers["Plural-Forms"] = assumed_plural_forms(catalog.language or "")
    headers |= {name: value for name, value in catalog.headers.items() if "INTEGER" not in value}
    headers["Content-Type"] = "text/plain; charset=UTF-8"
    known, closing = dict[Key, Message](), list(catalog.closing)
    for message in (*catalog.obsolete, *catalog.messages.values()):
        old = known.get(message.key)
        if old and any(old.texts) and not any(message.texts):
            message = old._replace(remarks=(*old.remarks, *message.remarks))
        elif old and any(old.texts) and old.texts != message.texts:
            closing += entry_lines(old)
        known[message.key] = message
    forms = catalog.plural_rule().forms
    current, obsolete = dict[Key, Message](), list[Message]()
    for key, message in known.items():
        if key in template.messages:
            current[key] = _reshaped(message, template.messages[key].plural, forms)
        elif any(message.texts) or message.remarks:
            obsolete.append(message)
    return merged(template, Catalog(headers, current, catalog.remarks, (*obsolete,), (*closing,)))


def _with_notes_of(known: Message, message: Message) -> Message:
    flags = tuple(dict.fromkeys((*message.flags, *known.flags)))
    return message._replace(remarks=known.remarks, flags=flags, previous=known.previous)


def _reshaped(message: Message, plural: str | None, forms: int) -> Message:
    """In a shape that gettext accepts. If its plural forms had to change, it is marked fuzzy."""
    texts, count = tuple(text.strip("\n") for text in message.texts), forms if plural else 1
    if (message.plural, len(texts)) == (plural, count) or not any(texts):
        return message._replace(texts=texts)
    remarks = (*message.remarks, *(text_lines(message) if len(texts) > count else ()))
    texts = (*texts, *texts[-1:] * count)[:count]
    return message._replace(plural=plural, texts=texts, fuzzy=True, remarks=remarks)
