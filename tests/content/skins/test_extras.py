"""The keys of skin.lua that go beyond strips and pens, and scripts that compute."""

import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.cli.main import main
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.library import Library
from muimine.content.skins.skin import Extras
from muimine.content.skins.strips import Role
from muimine.errors import Problem
from muimine.mui.theme.wallpaper import Fit
from support.fonts import blocks, contents_file
from support.skins import BLUE, GREEN, RED, amiga, colour_of, ilbm, png, write


@pytest.fixture
def install(home):
    def install(lua, name="mine", files=None):
        write(home / "skins" / name, {"skin.lua": lua, **(files or {})})
        return name

    return install


def load(spec, today=None, **parts):
    imagery, problems = load_imagery(SkinChoice(spec, **parts), Library(today))
    return imagery, [str(problem) for problem in problems]


def test_every_picture_and_colour_is_read(install):
    files = {
        "field.png": png(Role.FIELD),
        "Other.PNG": png(Role.FIELD, GREEN),
        "snow.iff": amiga((16, 4), BLUE),
        "art/paper.png": png((9, 9)),
        "hand.iff": ilbm([[0, 1], [1, 1]], 1, [RED, GREEN]),
        "big.png": png((256, 128)),
        "bang.png": png((24, 8)),
    }
    lua = """return {
      name = "Mine", version = 1.5, description = "Cold", url = "https://example.org",
      Style = "XEN", backdrop = "snow.iff",
      background = { picture = "art\\\\paper.png", fit = "center" },
      pointer = { picture = "hand.iff", hotspot = { 1, 0 } }, icons = { shell = "big.png" },
      alternates = { "other.png" }, arrangement = "scattered", explosion = "bang.png",
      pens = { fill = "Dark Orange" }, rings = { safe = "lime" }, odds = { deadly = "#f00" },
    }"""
    imagery, problems = load(install(lua, files=files))
    assert problems == []
    assert (imagery.style, imagery.backdrop.fit, imagery.background.fit) == (
        "xen",
        Fit.TILE,
        Fit.CENTRE,
    )
    assert imagery.backdrop.image.getpixel((0, 0)) == (*BLUE, 255)
    assert imagery.pointer.hotspot == (1, 0)
    assert [imagery.pointer.image.getpixel((x, 0))[3] for x in (0, 1)] == [0, 255]
    assert imagery.icons["shell"].size == (64, 32)
    assert ([*map(colour_of, imagery.alternates)], imagery.scattered) == ([GREEN], True)
    assert [frame.size for frame in imagery.explosion] == [(8, 8)] * 3
    assert (imagery.pens, imagery.rings) == ({"fill": (255, 140, 0)}, {"safe": (0, 255, 0)})
    assert imagery.odds == {"deadly": (255, 0, 0)}
    assert Library().entry("mine")[-3:] == ("1.5", "Cold", "https://example.org")


@pytest.mark.parametrize(
    ("key", "complaint"),
    [
        ('style = "motif"', "style must be one of: workbench3, workbench13, xen, flat."),
        ('font = "Topaz/8"', "There is no file called Topaz/8"),
        ('font = "field.png"', "field.png: "),
        ('backdrop = "../../muimine.db"', "There is no file called"),
        ('backdrop = "skin.lua"', "not a picture in a known format"),
        ("backdrop = 7", "The value of backdrop must be like { picture"),
        ('backdrop = { picture = "field.png", fit = "wide" }', "fit must be one of: tile, centre"),
        ('pointer = "field.png"', "A pointer may be at most 64x64"),
        ('pointer = { picture = "dot.png", hotspot = { 3, 0 } }', "its hotspot must lie inside"),
        ('pointer = { picture = "dot.png", hotspot = "top" }', "hotspot must be like { 0, 0 }"),
        ('rings = { safe = "greenish" }', "safe must be a colour"),
        ('sounds = "bell.wav"', 'must be like { open = "open.wav" }'),
        ('recolour = { blue = "nothing" }', "blue must be a colour"),
        ('alternates = { "large.png" }', "Its tiles are 16x16, but must be 8x8"),
        ("alternates = { 1, 2, 3, 4, 5, 6, 7, 8 }", "alternates may have at most 7 entries."),
        ('explosion = "dot.png"', "a row of up to 32 frames, each 8x8"),
    ],
)
def test_a_bad_key_is_reported_and_costs_the_skin_nothing_else(install, key, complaint):
    files = {"field.png": png(Role.FIELD), "dot.png": png((3, 3)), "large.png": png((256, 16))}
    imagery, problems = load(install(f'return {{\nname = "Mine",\n{key} }}', files=files))
    assert colour_of(imagery.field) == RED
    assert len(problems) == 1 and complaint in problems[0]
    assert main(["skin", "check", "mine"]) == 1


LUA_VALUES = st.recursive(
    st.sampled_from(["true", "-1", "1e9", "0.5", '""', '"."', '"/"', '"a.png"', '"red"', '"d"']),
    lambda values: (
        st.lists(values, max_size=3).map(lambda items: "{" + ",".join(items) + "}")
        | st.dictionaries(
            st.sampled_from(["picture", "hotspot", "fit", "open", "red", "name"]), values
        ).map(lambda table: "{" + ",".join(f"{key}={value}" for key, value in table.items()) + "}")
    ),
    max_leaves=5,
)


@given(st.dictionaries(st.sampled_from([*Extras._fields, "variants", "field", "url"]), LUA_VALUES))
def test_no_table_does_worse_than_give_a_problem(install, table):
    lua = "return { name = 'Mine', " + ",".join(f"{key}={value}" for key, value in table.items())
    install(lua + "}", files={"a.png": png((8, 8)), "d/1.png": png((8, 8))})
    imagery, problems = load_imagery(SkinChoice("mine"))
    assert len(imagery.field) == 16 and all(isinstance(one, Problem) for one in problems)


def test_pictures_that_are_too_large_together_are_refused_one_by_one(install):
    huge = png((4096, 4096))
    lua = 'return { name = "Mine", backdrop = "a.png", background = "a.png", pointer = "a.png" }'
    imagery, [problem] = load(install(lua, files={"a.png": huge}))
    assert imagery.backdrop and imagery.background
    assert "larger in all than the limit of 32 megapixels" in problem


def test_recolouring_changes_what_is_inherited_and_passes_down_the_line(install):
    files = {
        "field.png": png(Role.FIELD),
        "b.png": png(Role.FIELD, GREEN),
        "face.png": png(Role.FACE),
    }
    install('return { name = "A", alternates = "b.png" }', "a", files)
    swap = '{ ["#c80000"] = "#00c800", ["#00C800"] = "#c80000" }'
    install(
        f'return {{ name = "B", base = "a", recolour = {swap} }}', "b", {"face.png": png(Role.FACE)}
    )
    install('return { name = "C", base = "b", recolor = { ["#00c800"] = "#0000c8" } }', "c")
    b, c = load("b")[0], load("c")[0]
    assert [*map(colour_of, (b.field, b.alternates[0], b.face))] == [GREEN, RED, RED]
    assert [*map(colour_of, (c.field, c.alternates[0], c.face))] == [BLUE, RED, RED]


def test_a_base_lends_its_look_but_not_what_would_spoil_the_heirs_own(install):
    files = {"field.png": png(Role.FIELD), "p.png": png((8, 8))}
    keys = 'style = "xen", backdrop = "p.png", background = "p.png", alternates = "field.png"'
    install(f'return {{ name = "A", {keys} }}', "a", files)
    lua = 'return { name = "B", base = "a", pens = { backdrop = "red" } }'
    imagery, _ = load(install(lua, "b", {"field.png": png((256, 16))}))
    assert (imagery.style, imagery.backdrop, imagery.alternates) == ("xen", None, ())
    assert imagery.background
    assert load("a", field="mono")[0].alternates == ()


@pytest.mark.parametrize(
    "lua",
    [
        """local all = {}
        for _, name in ipairs { "Red", "Navy Blue" } do
          local fill = name == "Red" and name or "navy"
          table.insert(all, { name = name, pens = { text = "black", fill = fill } })
        end
        return all""",
        """return { name = "Mine", pens = { text = "black" }, variants = {
          { name = "Red", pens = { fill = "red" } },
          { name = "Navy Blue", pens = { fill = "navy" } },
        } }""",
        """return {
          { name = "Red", pens = { text = "black", fill = "red" } },
          { name = "Navy Blue", base = "red", pens = { fill = "navy" } },
        }""",
    ],
)
def test_one_script_returns_several_variants(install, lua, capsys):
    install(lua)
    main(["skin", "list", "--json"])
    listed = [(one["name"], one["title"]) for one in json.loads(capsys.readouterr().out)]
    pack = "Mine: " if "variants" in lua else ""
    assert listed[-2:] == [("mine:red", f"{pack}Red"), ("mine:navy-blue", f"{pack}Navy Blue")]
    assert load("mine")[0].pens["fill"] == (255, 0, 0)
    imagery, problems = load("mine:Navy-Blue")
    assert (imagery.pens, problems) == ({"text": (0, 0, 0), "fill": (0, 0, 128)}, [])
    assert "The skins are: mine:red, mine:navy-blue." in load("mine:green")[1][0]


@pytest.mark.parametrize(
    ("value", "height"),
    [('"Tiny/9"', 9), ('"tiny"', 12), ('{ file = "Tiny.font", size = 19 }', 20), ("false", None)],
)
def test_a_font_is_named_by_its_file_or_its_family(tmp_path, value, height):
    sizes = {f"Tiny/{size}": size for size in (9, 12, 20)}
    files = {name: blocks(size) for name, size in sizes.items()}
    lua = f'return {{ name = "A", font = {value}, face = false, pens = {{ fill = false }} }}'
    write(tmp_path / "a", files | {"Tiny.font": contents_file(sizes), "skin.lua": lua})
    imagery, problems = load_imagery(SkinChoice(str(tmp_path / "a")))
    assert (imagery.font and imagery.font.height, problems) == (height, [])


def test_a_script_reads_the_date(install):
    install("""
      local christmas = today.month == 12 and today.day >= 24 and today.weekday == 4
      return { name = "Mine " .. today.year, pens = { fill = christmas and "red" or "blue" } }
    """)
    assert load("mine", date(2026, 12, 24))[0].pens["fill"] == (255, 0, 0)
    assert load("mine", date(2026, 6, 1))[0].pens["fill"] == (0, 0, 255)
    assert Library().entry("mine").title == f"Mine {date.today().year}"
