"""The list of all our messages, and catalogs made from it."""

from pathlib import Path

from muimine.content import paths
from muimine.errors import blaming
from muimine.formats.catalogs.languages import plural_forms
from muimine.formats.catalogs.messages import Catalog, Message
from muimine.formats.catalogs.po import read_po


def template_path() -> Path:
    return paths.shipped("locale") / "muimine.pot"


def read_template() -> Catalog:
    with blaming(template_path()):
        return read_po(template_path().read_bytes(), comments=True)


def headers_for(code: str, translator: str = "") -> dict[str, str]:
    return {
        "Project-Id-Version": "MUIMine",
        "Language": code,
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
        message = message._replace(remarks=known.remarks) if known else message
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
