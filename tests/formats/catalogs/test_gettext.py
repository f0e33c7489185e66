import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.errors import Problem
from muimine.formats.catalogs.languages import language_code, plural_forms
from muimine.formats.catalogs.messages import Catalog, Message
from muimine.formats.catalogs.mo import read_mo
from muimine.formats.catalogs.po import read_po, write_po
from support.catalogs import mo, po

BODY = r"""# A translator's remark.
#. For the translator.
#: a.py b.py
msgid "Quit"
msgstr "Schließen"

msgctxt "name"
msgid "Expert"
msgstr ""
"Pro"
"fi \"1\"\n\\"

#, python-brace-format, fuzzy
#| msgid "Old"
msgid "New"
msgstr "Alt"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"

msgid "{n} mine"
msgid_plural "{n} mines"
msgstr[0] "eine Mine"
msgstr[1] "{n} Minen"
"""
TRANSLATED = {
    (None, "Quit"): ("Schließen",),
    ("name", "Expert"): ('Profi "1"\n\\',),
    (None, "{n} mine"): ("eine Mine", "{n} Minen"),
}


def translated(catalog):
    return {key: m.texts for key, m in catalog.messages.items() if m.is_translated}


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("latin-1"),
        lambda text: text.replace("\n", "\r\n").rstrip().encode(),
        lambda text: text.replace("\n", " \n\n\t").encode(),
        lambda text: text.replace("\n\n", "\n").encode(),
    ],
)
def test_a_po_file_is_read_however_it_was_saved(save):
    catalog = read_po(save(po(BODY)))
    assert catalog.language == "de"
    assert translated(catalog) == TRANSLATED


def test_entries_know_their_line_and_their_comments():
    message = read_po(po(BODY).encode(), comments=True).messages[None, "Quit"]
    assert message.line == 10
    assert (message.comments, message.files) == (("For the translator.",), ("a.py", "b.py"))


@pytest.mark.parametrize("saved_as", ["koi8-r", "utf-8"])
def test_the_declared_charset_is_used_unless_the_file_has_become_utf8(saved_as):
    data = po('msgid "Quit"\nmsgstr "Выход"', charset="KOI8-R").encode(saved_as)
    assert translated(read_po(data)) == {(None, "Quit"): ("Выход",)}


def test_escaped_bytes_make_characters():
    assert translated(read_po(rb'msgid "a" msgstr "\303\251\x41\11"')) == {(None, "a"): ("éA\t",)}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('msgid "a"\nmsgstr "b\n', 2, "must stand between"),
        ('msgid "a"\nmsgstr b\n', 2, "must stand between"),
        ('msgid "a"\nmsgstr "say "b""\n', 2, "must stand between"),
        ('msgid "a"\nmsgid "b"\nmsgstr ""', 2, "msgstr was expected"),
        ('msgid "a"\nmsgstr "b"\n\nhello', 4, "msgid was expected"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr "c"', 3, r"msgstr\[0\] was expected"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr[0] ""\nmsgstr[2] ""', 4, r"msgstr\[1\] was"),
        ("\n# nothing\n", None, "empty"),
    ],
)
def test_a_bad_po_file_is_refused_with_its_line(text, line, cause):
    with pytest.raises(Problem, match=cause) as caught:
        read_po(text.encode())
    assert caught.value.line == line


@given(st.text(min_size=1), st.none() | st.text(), st.lists(st.text(), min_size=1, max_size=3))
def test_what_is_written_reads_back(english, context, texts):
    message = Message(english, context, "many" if texts[1:] else None, tuple(texts))
    back = read_po(write_po(Catalog({"Language": "fi"}, {message.key: message}), "A remark."))
    assert [m._replace(line=None) for m in back.messages.values()] == [message]


def test_polib_reads_what_we_write_and_we_read_what_it_compiles():
    theirs = polib.pofile(write_po(read_po(po(BODY).encode()), "").decode())
    assert translated(read_mo(theirs.to_binary())) == TRANSLATED


@pytest.mark.parametrize("order", "<>")
def test_mo_files_come_in_both_byte_orders_and_old_charsets(order):
    pairs = {b"": b"Content-Type: text/plain; charset=ISO-8859-2\n", b"name\4Small": b"Ma\xb3y"}
    assert translated(read_mo(mo(pairs, order))) == {("name", "Small"): ("Mały",)}


def test_a_cut_mo_file_is_refused():
    data = mo({b"Quit": b"Ende"})
    for length in range(len(data) - 1):
        with pytest.raises(Problem, match="damaged"):
            read_mo(data[:length])


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("de", [1, 0, 1, 1, 1, 1, 1]),
        ("fr_CA", [0, 0, 1, 1, 1, 1, 1]),
        ("cs", [2, 0, 1, 2, 2, 2, 2]),
        ("pl", [2, 0, 1, 2, 2, 2, 1]),
        ("ru", [2, 0, 1, 2, 2, 0, 1]),
    ],
)
def test_plural_rules(code, forms):
    for headers in ({"Plural-Forms": plural_forms(code)}, {"Language": code}):
        rule = Catalog(headers, {}).plural_rule()
        assert [rule.form(n) for n in (0, 1, 2, 5, 12, 21, 22)] == forms


@pytest.mark.parametrize("formula", ["print(1)", "9**9**9", "n n", "(" * 99 + "n" + ")" * 99, ""])
def test_a_plural_formula_is_only_arithmetic(formula):
    with pytest.raises(Problem, match="Plural-Forms"):
        Catalog({"Plural-Forms": f"nplurals=2; plural={formula};"}, {}).plural_rule()


@pytest.mark.parametrize("formula", ["n / 0", "n + 7", "0 - n"])
def test_a_formula_with_no_answer_chooses_no_form(formula):
    assert (
        Catalog({"Plural-Forms": f"nplurals=2; plural={formula};"}, {}).plural_rule().form(1)
        is None
    )


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("pt_BR", ["pt_BR.UTF-8", "pt-br", "PT_BR", "português-brasil"]),
        ("de", ["de", "DE", "Deutsch", "german", "de@euro"]),
        ("fr", ["français", "francais", "fran\udce7ais", "franc\u0327ais"]),
        ("cs", ["czech", "čeština", "\udcc3e\udcd3tina"]),
        ("nb_NO", ["no_NO", "nb-NO"]),
        ("en", ["C", "C.UTF-8", "POSIX", "English"]),
        ("zh_Hant_TW", ["zh-hant-tw"]),
        (None, ["", "klingon", "../de", "de_", "d", "de/x"]),
    ],
)
def test_languages_have_many_names(code, names):
    assert {language_code(name) for name in names} == {code}
