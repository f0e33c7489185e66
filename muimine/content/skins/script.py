"""Running a `skin.lua`, and making skins of what it returns."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Mapping
from datetime import date

from muimine import progress
from muimine.content.sandbox import SCRIPT_LIMIT, Data, SharedTime, run_script
from muimine.content.skins.names import bare, label, stock_role
from muimine.content.skins.pack import Pack, passed_over
from muimine.content.skins.skin import PEN_NAMES, Extras, Pens, Skin
from muimine.content.skins.strips import Role, Strip
from muimine.content.skins.table import MAX_TEXT, SkinTable, folded
from muimine.content.skins.tile_folders import folder_strip, holds_tiles
from muimine.errors import Problem, blaming, printable
from muimine.i18n import tr

MOST_VARIANTS = 100
_NOTES = ("version", "description", "url")
_EXTRA_KEYS = tuple("arrangement" if key == "scattered" else key for key in Extras._fields)
_KEYS = ("name", "author", "licence", *_NOTES, "base", *Role, "pens", *_EXTRA_KEYS, "variants")
_OTHER_SPELLINGS = {"license": "licence", "recolor": "recolour"}


def read_script(pack: Pack, file: str, variant: str, time: SharedTime, today: date) -> list[Skin]:
    """One skin, or its variants. Their names begin with `variant`, which is its folder's."""
    with blaming(pack.place(file)):
        source = pack.read(file, SCRIPT_LIMIT)
        tables = _tables(run_script(source, time, today))
        skins: list[Skin] = []
        for own, values in progress.each(tables.items()):
            name = "-".join(filter(None, (variant, own)))
            skin = _skin(SkinTable(pack, file, source, values), name)
            skins.append(skin._replace(siblings=lambda: skins))
        return skins


def _tables(returned: Data) -> dict[str, dict[str, Data]]:
    """By the names of their variants. Each of `variants` takes what it lacks from the table."""
    shared = _respelt(returned) if isinstance(returned, dict) else {}
    listed = shared.pop("variants", []) if isinstance(returned, dict) else returned
    if shared and not (listed and isinstance(listed, list | dict)):
        return {"": shared}
    if not (listed and isinstance(listed, list | dict)):
        raise _nameless()
    if len(listed) > MOST_VARIANTS:
        # i18n: {key} is a word from a script; {most} is a number.
        raise Problem(
            tr("{key} may have at most {most} entries.", key="variants", most=MOST_VARIANTS)
        )
    tables: dict[str, dict[str, Data]] = {}
    for key, entry in listed.items() if isinstance(listed, dict) else (("", one) for one in listed):
        own = _respelt(entry) if isinstance(entry, dict) else {}
        if not (wanted := key or str(own.get("name", ""))):
            raise _nameless()
        name = re.sub(r"[\W_]+", "-", wanted[:MAX_TEXT].casefold()).strip("-") or "variant"
        name = name if name not in tables else f"{name}-{len(tables) + 1}"
        title = own.get("name", key)
        # In a list of skins, "Night" alone would say too little.
        title = f"{shared['name']}: {title}" if "name" in shared else title
        tables[name] = _merged(shared, own) | {"name": title}
    return tables


def _respelt(table: Mapping[str, Data]) -> dict[str, Data]:
    values = folded(table)
    for other, ours in _OTHER_SPELLINGS.items():
        if other in values:
            values.setdefault(ours, values.pop(other))
    return values


def _merged(shared: Mapping[str, Data], own: Mapping[str, Data]) -> dict[str, Data]:
    """Tables such as `pens` are joined, so that a variant need give only those that differ."""
    merged = {**shared, **own}
    for key, value in own.items():
        if isinstance(value, dict) and isinstance(before := shared.get(key), dict):
            merged[key] = before | value
    return merged


def _skin(table: SkinTable, variant: str) -> Skin:
    def text(key: str) -> str:
        return table.text(key, table.values.get(key, ""))

    if not text("name"):
        raise _nameless()
    table.note_unknown(table.values, _KEYS)
    title, author, licence = (printable(text(key)[:MAX_TEXT]) for key in _KEYS[:3])
    version, description, url = (_note(table.values.get(key)) for key in _NOTES)
    strips = {role: strip for role in Role if (strip := _strip(table, role))}
    pens, extras, flaws = _pens(table), Extras(), list[Problem]()
    if not table.values.keys().isdisjoint(_EXTRA_KEYS):
        from muimine.content.skins.extra_keys import read_extras  # The default skin has none.

        extras, flaws = read_extras(table)
    return Skin(
        table.place,
        variant,
        title,
        strips,
        author=author,
        licence=licence,
        version=version,
        description=description,
        url=url,
        base=text("base"),
        extras=extras,
        pens=pens,
        doubts=(*table.doubts, *passed_over(table.pack, table.folder, strips)),
        flaws=tuple(flaws),
    )


def _note(value: Data) -> str:
    return printable(str(value).strip()[:MAX_TEXT]) if type(value) in (str, int, float) else ""


def _pens(table: SkinTable) -> Pens:
    pens = table.values.get("pens", [])
    if pens != [] and not isinstance(pens, dict):
        # i18n: {example} is a piece of Lua.
        cause = tr("The pens must be a table, such as {example}.", example='{ fill = "#6688bb" }')
        raise table.at("pens", cause)
    return table.named(folded(pens) if isinstance(pens, dict) else {}, PEN_NAMES, table.colour)


def _strip(table: SkinTable, role: Role) -> Strip | None:
    """The one that the script names, or else a picture or a folder that is named after the role."""
    if table.text(role, named := table.values.get(role, "")):
        return table.strip(role, named, role)
    pack = table.pack
    beside = (file for file in pack.folder(table.folder) if posixpath.dirname(file) == table.folder)
    usual = (file for file in beside if stock_role(file) is role and _is_meant(pack, file))
    if file := min(usual, key=lambda file: (label(bare(file)), file), default=None):
        return pack.strip(file)
    folder = table.folder_named(role, role.value)
    return folder_strip(pack, folder, role) if folder and holds_tiles(pack, folder, role) else None


def _is_meant(pack: Pack, file: str) -> bool:
    """`DigitsImage.red` may be a strip, but its icon, `DigitsImage.red.info`, is not."""
    return not label(bare(file)) or pack.is_picture(file)


def _nameless() -> Problem:
    example = 'return { name = "Boing" }'
    # i18n: {example} is a piece of Lua.
    return Problem(tr("The script must give the skin a name, as in {example}.", example=example))
