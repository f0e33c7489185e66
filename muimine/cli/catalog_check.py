"""`muimine catalog check`: what a translation lacks or has wrong."""

from pathlib import Path

from muimine.cli.usage import warn
from muimine.content.files import read_limited
from muimine.content.translations import checking, readable_layers
from muimine.content.translations.coverage import players_coverage, whole_coverage
from muimine.content.translations.folders import GETTEXT_SUFFIXES
from muimine.content.translations.reading import (
    CATALOG_LIMIT,
    kind_of,
    parse_catalog,
    unknown_names,
)
from muimine.content.translations.template import merged, read_template, strays
from muimine.errors import Problem, printable
from muimine.i18n import tr


def check_file(path: Path) -> int:
    """Print its faults and how much is translated, and return the exit status."""
    data, template = read_limited(path, CATALOG_LIMIT), read_template()
    catalog = parse_catalog(path, data)
    whole = merged(template, catalog)
    is_gettext = kind_of(path, data) in GETTEXT_SUFFIXES
    # Some of the original's buttons had no key, so its translations cannot be blamed for that.
    faults = checking.faults(whole, need_keys=is_gettext)
    unknown = (*strays(template, catalog), *unknown_names(path, data))
    doubts = [
        checking.CatalogFault(message, tr("The game has no such message.")) for message in unknown
    ]
    if is_gettext:
        doubts += checking.gettext_objections(whole)
        doubts += checking.clashes_with_the_untranslated(
            whole, readable_layers(catalog.language or "")
        )
    for message, cause in sorted(faults + doubts, key=lambda fault: fault.message.line or 0):
        warn(Problem(f"{checking.describe(message)}: {cause}", file=path, line=message.line))
    for problem in catalog.left_out:
        warn(problem)
    if not (sound := checking.rule_is_sound(catalog)):
        warn(Problem(tr("The Plural-Forms header cannot be understood."), file=path))
    for coverage in whole_coverage, players_coverage:
        print(printable(f"{path}: {coverage(whole.messages.values())}"))
    return 0 if sound and not faults else 1
