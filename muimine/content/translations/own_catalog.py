"""The .po file that a translator is working on, changed one message at a time."""

from pathlib import Path

from muimine.content import paths
from muimine.content.files import read_limited, too_large, write_atomically
from muimine.content.translations import checking, readable_layers
from muimine.content.translations.folders import own_files, places
from muimine.content.translations.reading import CATALOG_LIMIT, kind_of, parse_catalog
from muimine.content.translations.template import headers_for, merged, read_template
from muimine.errors import Problem, blaming
from muimine.formats.catalogs.messages import Catalog, Key, Message
from muimine.formats.catalogs.po import write_po
from muimine.formats.catalogs.po_editing import with_translation
from muimine.i18n import tr

_CONVERT = "muimine catalog convert"


def own_file(code: str) -> Path:
    """The user's .po for a language. It need not exist yet."""
    existing = (path for path in own_files(code) if path.suffix.lower() == ".po")
    return next(existing, places()[0] / f"{code}.po")


class OwnCatalog:
    """Every message, with the text that `path` has for it or else the one that the game shows."""

    def __init__(self, path: Path, code: str) -> None:
        self.path = path
        self._code = code
        self._template = read_template()
        self._below = readable_layers(code, without=path)
        self.read()

    def read(self) -> None:
        data = self._data()
        if kind_of(self.path, data) != ".po":
            # i18n: {command} is a command to type.
            cause = tr("Only a .po file can be edited. To make one: {command}", command=_CONVERT)
            raise Problem(cause, file=self.path)
        self._catalog = merged(self._template, parse_catalog(self.path, data))
        self.counts = self._catalog.plural_rule().counts()
        """For each plural form, the numbers that take it."""
        own = self._catalog.messages
        self.messages = {key: self._in_use(message) for key, message in own.items()}

    def faults(self, key: Key, texts: tuple[str, ...]) -> list[str]:
        """What `catalog check` would say of these texts, or of their key beside the others."""
        message = self.messages[key]._replace(texts=texts, fuzzy=False)
        others = (other for other in self.messages.values() if other.key != key)
        return checking.causes_among(message, others, self.counts, self._code)

    def can_show(self, key: Key, texts: tuple[str, ...]) -> bool:
        """A text with a wrong hot key is still shown, but not one with a wrong placeholder."""
        message = self.messages[key]._replace(texts=texts)
        return not any(texts) or not checking.refusal(message, self.counts)

    def save(self, key: Key, texts: tuple[str, ...]) -> None:
        """The file is read again first, since an editor may have it open too."""
        message = self._template.messages[key]._replace(texts=texts)
        with blaming(self.path):
            data = with_translation(self._data(), message)
            if len(data) > CATALOG_LIMIT:
                raise too_large(CATALOG_LIMIT)
        write_atomically(self.path, data)
        self.read()

    def _data(self) -> bytes:
        if paths.exists(self.path):
            return read_limited(self.path, CATALOG_LIMIT)
        return write_po(Catalog(headers_for(self._code), {}), "A translation of MUIMine.")

    def _in_use(self, own: Message) -> Message:
        for layer in () if any(own.texts) else self._below:
            other = layer.messages.get(own.key)
            if other and other.is_translated and len(other.texts) == len(own.texts):
                return own._replace(texts=other.texts)
        return own
