"""The catalogs in locale/."""

from pathlib import Path

from muimine.content.translations.reading import read_catalog
from muimine.content.translations.template import headers_for, merged
from muimine.formats.catalogs.languages import native_name
from muimine.formats.catalogs.messages import Catalog
from muimine.formats.catalogs.po import write_po

CODES = (
    *("ar", "cs", "de", "el", "es", "fi", "fr", "he", "hu", "it"),
    *("ja", "ko", "nl", "pl", "pt", "ru", "sv", "tr", "uk", "zh_CN"),
)
_CREDIT = "model-translated, not yet reviewed by native speakers"


def template_bytes(template: Catalog) -> bytes:
    return write_po(template, "MUIMine's messages, written by scripts/dev/update_catalogs.py.")


def load(folder: Path, code: str, template: Catalog) -> Catalog:
    path = folder / f"{code}.po"
    catalog = read_catalog(path) if path.exists() else Catalog(headers_for(code, _CREDIT), {})
    return merged(template, catalog._replace(headers=headers_for(code) | catalog.headers))


def save(folder: Path, code: str, catalog: Catalog) -> None:
    """Only the translations, since it is read at every start. The template has the comments."""
    messages = {
        key: message._replace(files=(), comments=())
        for key, message in catalog.messages.items()
        if any(message.texts)
    }
    remark = f"MUIMine in {native_name(code)}: {catalog.headers.get('Last-Translator', '')}."
    (folder / f"{code}.po").write_bytes(write_po(catalog._replace(messages=messages), remark))
