import json

import pytest

from muimine.errors import Problem
from muimine.formats.catalogs.amiga_catalog import read_amiga_catalog
from muimine.formats.catalogs.amiga_source import read_source
from support.catalogs import amiga_catalog

ENCODINGS = [
    (b"fran\xe7ais", 0, b"D\xe9butant", "Débutant"),
    (b"deutsch", None, b"Gr\xf6\xdfe", "Größe"),
    (b"deutsch", 111, b"5 \xa4", "5 €"),
    (b"deutsch", 106, "Größe €".encode(), "Größe €"),
    (b"greek", 0, b"\xcd\xdd\xef", "Νέο"),
    (b"t\xfcrk\xe7e", 0, b"\xc7\xfdk\xfd\xfe", "Çıkış"),
    (b"slovensko", 0, b"Za\xe8etek", "Začetek"),
    (b"hrvatski", 0, b"Po\xe8etnik \xf0", "Početnik đ"),
    (b"russian", 0, b"\xc2\xf1\xb8 \xaa\xa8", "Всё №Ё"),
    (b"unknown", 2104, b"\xc8\xe3\xf0\xe0", "Игра"),
    (b"polski", 0, b"Pocz\xb1tkuj\xb1cy \xa6redni", "Początkujący Średni"),
    (b"polski", 0, b"Pocz\xe2tkuj\xe2cy \xd4redni wyj\xf4\xea", "Początkujący Średni wyjść"),
    (b"czech", 0, b"Za\xe7\xe1te\xe7n\xedk \xce\xed\xeaka", "Začátečník Šířka"),
    (b"czech", 0, b"V\xfd\xb9ka \xa9\xed\xf8ka", "Výška Šířka"),
    (b"\xc3e\xd3tina", 0, b"Za\xc3\xc1te\xc3n\xc9k \xf3\xc9\xd2ka", "Začátečník Šířka"),
    (b"\xc3e\xd3tina", 0, b"\xe3as", "Čas"),
]


def texts(source):
    return [entry.text for entry in read_source(source).entries]


@pytest.mark.parametrize(("language", "code_set", "data", "text"), ENCODINGS)
def test_encodings(language, code_set, data, text):
    assert read_amiga_catalog(amiga_catalog({7: data}, language, code_set)).strings == {7: text}
    command = b"" if code_set is None else b"## codeset %d\n" % code_set
    assert texts(command + b"## language " + language + b"\nMSG_A\n" + data) == [text]


@pytest.mark.parametrize("nuls", [0, 1, 5])
def test_only_final_nuls_are_dropped_and_ids_come_in_any_order(nuls):
    data = amiga_catalog({9: b"Q\0Quit", 2: b"four", 5: b"\x1bcHi"}, counted_nuls=nuls)
    assert read_amiga_catalog(data) == ("deutsch", {9: "Q\0Quit", 2: "four", 5: "\x1bcHi"}, ())


def test_a_cut_catalog_is_refused():
    data = amiga_catalog({1: b"one", 2: b"two"})
    for length in range(len(data)):
        with pytest.raises(Problem):
            read_amiga_catalog(data[:length])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (rb"a\nb\t\e\c\g\\\)", "a\nb\t\x1b\x9b\a\\)"),
        (rb"Q\000Quit \0331 \x1Bc \xe4", "Q\0Quit \x1b1 \x1bc ä"),
        (b"one \\\n two\\\n", "one  two"),
        (b"kept\\ ", "kept "),
        (b"ends\\\\", "ends\\"),
        (b"  ; not a comment", "  ; not a comment"),
        (b"# nor a command", "# nor a command"),
        (b"", ""),
    ],
)
def test_the_line_after_a_name_is_its_text(written, meant):
    assert texts(b"; remark\nMSG_A\n" + written + b"\n;\n\nMSG_B\nnext\n") == [meant, "next"]


def test_a_description_counts_its_ids():
    cd = b"#version 1\nA (//)\na\nB (/1/9)\nb\nC ($10//)\nc\nD (+4//)\nd\nE (100//)\ne\nF(//)\nf"
    assert read_source(cd).ids() == {"A": 0, "B": 1, "C": 16, "D": 20, "E": 100, "F": 101}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso8859-2"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_ct_survives_a_modern_editor(encoding, newline):
    source = "##codeset 0\n##LANGUAGE polski\nmsg_a\nP\\000Początkujący\n".replace("\n", newline)
    compiled = read_source(source.encode(encoding)).compile({"MSG_A": 4})
    assert compiled == ("polski", {4: "P\0Początkujący"}, ())


def test_a_ct_that_was_converted_as_if_latin1_is_recovered():
    assert texts(b"## language greek\nA\n\xcd\xdd\xef".decode("latin-1").encode()) == ["Νέο"]


def test_a_stray_line_is_named():
    with pytest.raises(Problem, match="line 3"):
        read_source(b"MSG_A\nfirst line\nsecond line\n")


def test_the_number_of_messages_is_limited():
    with pytest.raises(Problem, match=r"line 40001: .*too many"):
        read_source(b"A\n\n" * 30_000)


def test_every_real_catalog(corpus):
    files = sorted(corpus.glob("catalog/*/*.catalog"))
    assert len(files) >= 19
    for file in files:
        expected = json.loads(file.with_suffix(".expected.json").read_bytes())
        language, strings, _ = read_amiga_catalog(file.read_bytes())
        assert language == expected["language"], file
        assert {str(number): text for number, text in strings.items()} == expected["strings"], file


@pytest.mark.parametrize("program", ["apdf", "midiseq", "toolmanager"])
def test_real_sources_give_their_catalogs(corpus, program):
    folder = corpus / "catalog" / program
    description = read_source((folder / f"{program}.cd").read_bytes())
    english = description.compile(description.ids()).strings
    files = list(folder.glob("*.ct"))
    assert files
    for file in files:
        compiled = read_amiga_catalog(file.with_suffix(".catalog").read_bytes())
        language, strings, _ = read_source(file.read_bytes()).compile(description.ids())
        assert language == compiled.language
        assert english | strings == english | compiled.strings, file


@pytest.mark.parametrize("heading", ["{}", "{} (//)"])
def test_only_the_text_whose_letters_were_lost_is_left_out_and_it_is_named(heading):
    entries = {"MSG_A": "Eins", "MSG_B": "F\ufffdnf", "MSG_C": "Zwölf"}
    source = "".join(f"{heading.format(name)}\n{text}\n" for name, text in entries.items())
    ids = {name: number for number, name in enumerate(entries)}
    _, strings, [problem] = read_source(source.encode()).compile(ids)
    assert strings == {0: "Eins", 2: "Zwölf"}
    assert str(problem).startswith("line 3: MSG_B is left out")


def test_real_sources_whose_letters_were_lost_keep_their_other_texts(corpus):
    for name in ("danish", "finnish", "german", "greek"):
        source = read_source((corpus / f"catalog/amiftp/{name}.ct").read_bytes())
        kept = [entry.text for entry in source.entries if entry.text]
        assert source.left_out and kept and "\ufffd" not in "".join(kept)
