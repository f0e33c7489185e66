import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from muimine import i18n

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty program directory, in English, for this test and the programs that it starts."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("MUIMINE_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")  # So that no test is heard.
    for name in (
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "NO_COLOR",
        "LC_MESSAGES",
        "LANG",
        "MUIMINE_RENDERER",
    ):
        monkeypatch.delenv(name, raising=False)
    yield folder
    i18n.use(None)
    i18n.mark_values(None)


@pytest.fixture(params=["direct", "gl"])
def renderer(request, monkeypatch, home):
    """Runs a test of the real window on each of the two ways of drawing."""
    if request.param == "gl":
        monkeypatch.setenv("MUIMINE_RENDERER", "gl")


@pytest.fixture(scope="session")
def corpus():
    """Real files by other people, which are not ours to put in the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "corpus"
    if not folder.is_dir():
        if os.environ.get("MUIMINE_REQUIRE_CORPUS"):
            pytest.fail(f"the corpus of real files is required, but {folder} is missing")
        pytest.skip("the corpus of real files is not beside this checkout")
    return folder
