"""Reading a catalog of any kind, which is told from its content."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from muimine.content import paths
from muimine.content.files import MB, read_limited
from muimine.errors import Problem, blaming
from muimine.formats.catalogs.languages import is_common, language_code
from muimine.formats.catalogs.messages import Catalog, Message
from muimine.formats.catalogs.mo import is_mo, read_mo
from muimine.formats.catalogs.po import read_po
from muimine.formats.iff import form_kind
from muimine.formats.text import decode_text
from muimine.i18n import tr

if TYPE_CHECKING:
    from muimine.formats.catalogs.amiga_catalog import AmigaCatalog

CATALOG_LIMIT = 4 * MB


def is_compiled(data: bytes) -> bool:
    return is_mo(data) or form_kind(data) == b"CTLG"


def kind_of(path: Path, data: bytes) -> str:
    """The suffix that the file ought to have; `.ct` stands for a .cd too."""
    if is_compiled(data):
        return ".mo" if is_mo(data) else ".catalog"
    suffix = path.suffix.lower()
    if suffix in (".po", ".pot") and b"MSG_" not in data:
        return ".po"
    text = "\n" + decode_text(data).lower()
    if re.search(r"\n[^\S\n]*+msgid", text):
        return ".po"
    if suffix in (".ct", ".cd") or re.search(r"\n[^\S\n]*+(?:msg_|## lang)", text):
        return ".ct"
    raise Problem(tr("This is not a .po, .mo, .catalog or .ct file."))


def read_catalog(path: Path, *, comments: bool = False) -> Catalog:
    return parse_catalog(path, read_limited(path, CATALOG_LIMIT), comments=comments)


def parse_catalog(path: Path, data: bytes, *, comments: bool = False) -> Catalog:
    """If the catalog does not name its language, the file's name or folder may."""
    with blaming(path):
        kind = kind_of(path, data)
        if kind in (".po", ".mo"):
            catalog = read_po(data, comments=comments) if kind == ".po" else read_mo(data)
        else:
            from muimine.content.translations.original import as_our_messages

            catalog = as_our_messages(parse_amiga(path, data))
        if not catalog.language:
            catalog.headers["Language"] = _language_of_place(path)
        catalog.plural_rule()  # A bad rule is the file's fault, so it is found now.
        return catalog


def parse_amiga(path: Path, data: bytes, description: Path | None = None) -> AmigaCatalog:
    """A .ct takes its ids from `description`; else they are MUIMine's, or a nearby .cd's."""
    from muimine.content.translations.original_names import IDS
    from muimine.formats.catalogs.amiga_catalog import read_amiga_catalog
    from muimine.formats.catalogs.amiga_source import read_source

    with blaming(path):
        kind = kind_of(path, data)
        if kind == ".catalog":
            return read_amiga_catalog(data, _language_of_place(path))
        if kind != ".ct":
            raise Problem(tr("This is not an Amiga catalog."))
        source = read_source(data, _language_of_place(path))
    for problem in source.left_out:
        problem.file = path
    if description is None:
        if source.is_description:
            return source.compile(source.ids())._replace(language="english")
        for entry in source.entries:
            if entry.text.strip().upper() in IDS:
                cause = tr("The line after a message's name must hold its text.")
                raise Problem(cause, file=path, line=entry.line)
        if 2 * sum(entry.name.upper() in IDS for entry in source.entries) >= len(source.entries):
            return source.compile(IDS)
        nearby = [file for file in paths.entries(path.parent) if file.suffix.lower() == ".cd"]
        if len(nearby) != 1:
            raise Problem(tr("Another program's .ct needs its .cd file beside it."), file=path)
        description = nearby[0]
    with blaming(description):
        return source.compile(read_source(read_limited(description, CATALOG_LIMIT)).ids())


def unknown_names(path: Path, data: bytes) -> list[Message]:
    """The entries of a .ct that the original did not have, and so are probably misspelt."""
    from muimine.content.translations.original_names import IDS
    from muimine.formats.catalogs.amiga_source import read_source

    entries = read_source(data).entries if kind_of(path, data) == ".ct" else []
    return [Message(e.name, line=e.line) for e in entries if e.name.upper() not in IDS]


def _language_of_place(path: Path) -> str:
    folder = path.parent.parent if path.parent.name == "LC_MESSAGES" else path.parent
    name = path.name.partition(".")[0]
    code = language_code(folder.name if name.lower() == "muimine" else name) or ""
    # Three letters may be a language's code, but are more often a word, as in new.po.
    return code if len(code.partition("_")[0]) == 2 or is_common(code) else ""
