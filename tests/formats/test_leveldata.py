import pytest

from muimine.errors import Problem
from muimine.formats.leveldata import read_level_data
from support.leveldata import level_data

LEVELS = [
    (b"Anf\xe4nger\0junk", (8, 8, 10), [(42, b"Ann\0ie"), (0, b"none"), (1005, b"")]),
    (b"Vast", (99, 99, 999), []),
]


@pytest.mark.parametrize("layout", [(">", 4), ("<", 4), ("<", 8)])
def test_amiga_and_aros_files_read_alike(layout):
    assert read_level_data(level_data(LEVELS, *layout)) == [
        (("Anfänger", (8, 8, 10)), [(42_000, "Ann"), (1_005_000, "")]),
        (("Vast", (99, 99, 999)), []),
    ]


def test_a_file_of_any_other_length_is_refused():
    data = level_data(LEVELS)
    assert len(data) == 16 + 2 * 116
    for wrong in (data + b"\0", *(data[:length] for length in range(len(data)))):
        with pytest.raises(Problem, match=r"cut short|not a MUIMineLevelData"):
            read_level_data(wrong)
