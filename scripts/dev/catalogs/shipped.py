"""The catalogs in locale/."""

from pathlib import Path

from catalogs.extract import IN_MODULE
from muimine.content.translations.reading import read_catalog
from muimine.content.translations.template import headers_for, merged
from muimine.formats.catalogs.languages import native_name
from muimine.formats.catalogs.messages import Catalog
from muimine.formats.catalogs.po import write_po

CODES = ("cs", "de", "el", "es", "fi", "fr", "it", "nl", "pl", "pt", "ru", "sv")
_CREDIT = "model-translated, not yet reviewed by native speakers"


def template_bytes(template: Catalog) -> bytes:
    return write_po(template, "MUIMine's messages, written by scripts/dev/update_catalogs.py.")


def load(folder: Path, code: str, template: Catalog) -> Catalog:
    path = folder / f"{code}.po"
    catalog = read_catalog(path) if path.exists() else Catalog(headers_for(code, _CREDIT), {})
    return merged(template, catalog)


def save(folder: Path, code: str, catalog: Catalog) -> None:
    """Without what only says where a message is: the template has that."""
    messages = {
        key: message._replace(
            files=(), comments=tuple(c for c in message.comments if not c.startswith(IN_MODULE))
        )
        for key, message in catalog.messages.items()
    }
    remark = f"MUIMine in {native_name(code)}: {catalog.headers.get('Last-Translator', '')}."
    (folder / f"{code}.po").write_bytes(write_po(catalog._replace(messages=messages), remark))
