from muimine.cli.main import main
from support.courses import script


def test_check_prints_a_time_for_every_start_point(capsys):
    assert main(["cursormaze", "--check", "--course", "easy"]) == 0
    out, err = capsys.readouterr()
    rows = [line.split() for line in out.splitlines()[1:]]
    assert [row[2] for row in rows] == list("12345")
    assert all(0 < float(row[3]) <= float(row[5]) for row in rows)
    assert err == ""


def test_check_names_the_start_point_that_is_walled_in(tmp_path, capsys):
    course = tmp_path / "sealed.lua"
    course.write_text(script(walls="{ { x = 300, y = 0, width = 1, height = 300 } }"))
    assert main(["cursormaze", "--check", "--course", str(course)]) == 1
    assert capsys.readouterr().err == "muimine: Mine: There is no route from start point 1.\n"


def test_check_covers_the_users_courses_and_reports_a_broken_one(home, capsys):
    folder = home / "scripts" / "courses"
    folder.mkdir(parents=True)
    for name in "prison", "cruel", "easy":
        (folder / f"{name}.lua").write_text(script())
    (folder / "broken.lua").write_text(script(exit=None))
    assert main(["cursormaze", "--check"]) == 1
    out, err = capsys.readouterr()
    assert out.count("Mine") == 6
    assert "broken.lua: exit must be" in err


def test_an_unknown_course_is_refused_before_any_window_opens(capsys):
    assert main(["cursormaze", "--course", "alcatraz"]) == 2
    assert "no course called alcatraz" in capsys.readouterr().err
