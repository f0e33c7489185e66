"""`muimine catalog`: the translator's tools."""

import argparse
import sys
from pathlib import Path

from muimine import progress
from muimine.cli.progress import progress_bar
from muimine.cli.usage import Parser, print_json, print_table, warn
from muimine.content.files import read_limited, write_atomically, wrong_extension
from muimine.content.translations import available_languages, files_named
from muimine.content.translations.folders import catalog_files, layered_files
from muimine.content.translations.installing import install_file, set_aside
from muimine.content.translations.reading import (
    CATALOG_LIMIT,
    parse_amiga,
    read_catalog,
)
from muimine.content.translations.template import (
    brought_up_to_date,
    headers_for,
    read_template,
    template_path,
)
from muimine.errors import Problem, UsageProblem, printable
from muimine.formats.catalogs.languages import has_plural_rule, language_named, lineage, native_name
from muimine.formats.catalogs.messages import Catalog
from muimine.formats.catalogs.po import write_po
from muimine.i18n import tr

_ADVICE = """\
A translation of MUIMine. Write each text between the quotes after msgstr.
Keep each {placeholder} as it is. Where the English has _ before a hot key, mark one too.
What a player sees first stands first, and whatever you leave empty is shown in English.
See it with: muimine --lang FILE      There, F8 translates the text under the pointer.
Check it with: muimine catalog check FILE"""


def run(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    with progress_bar():
        status: int = options.action(options)
    return status


def _parser() -> Parser:
    examples = ["muimine catalog new da --out da.po", "muimine catalog check da.po"]
    parser = Parser("muimine catalog", tr("Make, check and install translations."), examples)
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, action: object, summary: str, example: str) -> Parser:
        usage = f"muimine catalog {name} {example}".strip()
        sub = commands.add_parser(name, help=summary, description=summary, examples=[usage])
        sub.set_defaults(action=action)
        return sub

    listing = command("list", _list, tr("list the languages"), "")
    listing.add_argument("--json", action="store_true", help=tr("print JSON"))
    new = command("new", _new, tr("start a translation"), "da --out da.po")
    check = command("check", _check, tr("say what a translation lacks or has wrong"), "da.po")
    dump = command("dump", _dump, tr("print an Amiga catalog as JSON"), "MUIMine.catalog")
    dump.add_argument("--cd", metavar="FILE", type=Path, help=tr("the .cd file that a .ct needs"))
    convert = command(
        "convert", _convert, tr("turn a catalog into a .po file"), "MUIMine.catalog --out de.po"
    )
    install = command("install", _install, tr("add a translation to the game"), "da.po")
    remove = command("remove", _remove, tr("take a translation of yours out of the game"), "da")
    preview = command(
        "preview", _preview, tr("picture every window and menu"), "da.po --out pictures"
    )
    preview.add_argument(
        "--out", metavar="DIR", type=Path, required=True, help=tr("where to write it")
    )
    for sub in (new, remove):
        sub.add_argument("code", metavar="CODE")
    for sub in (check, convert, preview):
        sub.add_argument("catalog", metavar="CODE|FILE")
    for sub in (dump, install):
        sub.add_argument("file", metavar="FILE", type=Path)
    for sub in (new, convert):
        sub.add_argument("--out", metavar="FILE", type=Path, help=tr("where to write it"))
    return parser


def _list(options: argparse.Namespace) -> int:
    template = read_template().messages
    rows = []
    for code, name in progress.each(available_languages()):
        done = set(template) if lineage(code)[-1] == "en" else set()
        for path in layered_files(code):
            try:
                done |= {key for key, m in read_catalog(path).messages.items() if m.is_translated}
            except Problem as problem:
                warn(problem)
        percent = 100 * len(done & template.keys()) // len(template)
        rows.append((code, name, percent, [str(path) for path in catalog_files(code)]))
    if options.json:
        print_json([dict(zip(("code", "name", "percent", "files"), r, strict=True)) for r in rows])
    else:
        lines = [(code, name, f"{done:3}%", ", ".join(files)) for code, name, done, files in rows]
        print_table([(tr("Code"), tr("Language"), tr("Translated"), tr("Files")), *lines])
    return 0


def _code(typed: str) -> str:
    code = language_named(typed)
    if code is None:
        # i18n: {name} is what the user typed.
        raise UsageProblem(tr("{name} is not a language code, such as da.", name=typed))
    return code


def _new(options: argparse.Namespace) -> int:
    code = _code(options.code)
    _write(Catalog(headers_for(code), {}), options.out)
    if not has_plural_rule(code):
        # i18n: Keep Plural-Forms, which is a line of the file, as it is.
        warn(tr("Plural-Forms holds the rule of English. Change it if your language differs."))
    return 0


def _convert(options: argparse.Namespace) -> int:
    catalog = read_catalog(_files(options.catalog)[0], comments=True)
    _write(catalog, options.out)
    _mention(catalog.left_out)
    return 0


def _write(catalog: Catalog, out: Path | None) -> None:
    data = write_po(brought_up_to_date(read_template(), catalog), _ADVICE)
    if out is None:
        sys.stdout.write("")  # The progress bar makes way for text, but knows nothing of bytes.
        sys.stdout.buffer.write(data)
    elif out.suffix.lower() in (".mo", ".catalog", ".ct"):
        raise wrong_extension(out, [".po", ".pot"])
    elif out.is_file() and out.stat().st_size:
        raise Problem(tr("This file already exists."), file=out)  # It may hold hours of work.
    else:
        write_atomically(out, data)


def _check(options: argparse.Namespace) -> int:
    from muimine.cli.catalog_check import check_file

    return max(map(check_file, progress.each(_files(options.catalog))))


def _preview(options: argparse.Namespace) -> int:
    from muimine.cli.catalog_preview import preview

    return preview(options.catalog, options.out)


def _files(spec: str) -> list[Path]:
    return files_named(spec) or [template_path()]  # English has only the template.


def _dump(options: argparse.Namespace) -> int:
    catalog = parse_amiga(options.file, read_limited(options.file, CATALOG_LIMIT), options.cd)
    print_json({"language": catalog.language, "strings": dict(sorted(catalog.strings.items()))})
    _mention(catalog.left_out)
    return 0


def _install(options: argparse.Namespace) -> int:
    code, path = install_file(options.file)
    _mention(read_catalog(path).left_out)
    print(printable(f"{native_name(code)}: {path}"))
    # i18n: {command} is a command line.
    print(tr("To use it: {command}", command=f"muimine --lang {code}"))
    return 0


def _remove(options: argparse.Namespace) -> int:
    from muimine.cli.skin_output import typed_command

    code = _code(options.code)
    for path in set_aside(code):
        undo = typed_command("catalog", "install", str(path))
        # i18n: {command} is a command to type.
        warn(tr("The catalog was set aside. To have it back: {command}", command=undo))
    _unchoose()
    return 0


def _unchoose() -> None:
    """Or the game would complain of a missing language at every start."""
    from muimine.store.language import saved_language
    from muimine.store.store import Store

    code = language_named(saved_language())
    if code and lineage(code)[-1] != "en" and not layered_files(code):
        with Store.open(warn) as store:
            store.save_settings(language="")


def _mention(problems: tuple[Problem, ...]) -> None:
    for problem in problems:
        warn(problem)
