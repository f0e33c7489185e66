import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.content import sandbox
from muimine.content.sandbox import SharedTime, SharedTimeSpent, quote, run_file, run_script
from muimine.errors import Problem

BIG = 'local big = ("%s"):rep(65536):rep(32) '
OUTSIDE = """io os require package load loadfile dofile debug python _G getmetatable rawset print
collectgarbage string.dump ('').dump ('').gsub"""
RUNAWAYS = {
    "a plain loop": ("while true do end", "too long"),
    "pcall": ("while true do pcall(function() while true do end end) end", "pcall"),
    "xpcall": ("xpcall(error, function() while true do end end)", "xpcall"),
    "coroutine": ("coroutine.wrap(function() while true do end end)()", "coroutine"),
    "finaliser": ("setmetatable({}, {__gc = function() while true do end end})", "setmetatable"),
    "huge rep": ('return (""):rep(1e15)', "too much memory"),
    "huge rep as text": ('return (""):rep("1e15")', "too much memory"),
    "pattern": ('return ("a"):rep(40):find(("a*"):rep(20) .. "b")', "find"),
    "move": ("table.move({}, 1, 1e15, 2)", "move"),
    "false length": (
        "table.insert(setmetatable({}, {__len = function() return 1 << 50 end}), 1, 1)",
        "setmetatable",
    ),
    "sparse insert": (
        "local t = {" + ",".join(f"[{2**n}]=1" for n in range(51)) + "} table.insert(t, 1, 1)",
        "too long",
    ),
    "loop of rep": ('while true do local s = (""):rep(65536) end', "too long"),
    "loop of sort": (
        "local t = {} for i = 1, 50000 do t[i] = -i end while true do table.sort(t) end",
        "too long",
    ),
    "loop of upper": (BIG % "a" + "while true do big:upper() end", "too long|too much memory"),
    "loop of comparing": (BIG % "\\0" + "local b = big .. 'x' while big < b do end", "too long"),
    "slow to compile": ("local a return " + "a and " * 40_000 + "a", "too long"),
    "memory": ('local s = "x" while true do s = s .. s end', "too much memory"),
    "recursion": ("local function f() return 1 + f() end f()", "too long|too much memory|overflow"),
    "a table in itself": ("local t = {} t[1] = t return t", "too much data"),
    "a wide tree": ("local t = {} for i = 1, 15 do t = {t, t, t, t} end return t", "too much data"),
}


@pytest.mark.parametrize(("script", "cause"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_script_is_stopped_with_a_reason(script, cause):
    with pytest.raises(Problem, match=cause):
        run_script(script.encode())


def outcome(script):
    try:
        return run_script(script.encode())
    except Problem as problem:
        return problem.cause


def test_a_script_gets_its_million_instructions(monkeypatch):
    monkeypatch.setattr(sandbox, "_CPU_SECONDS", 60)  # Or a very slow machine would decide.
    monkeypatch.setattr(sandbox, "_PACK_SECONDS", 60)
    loops = [outcome(f"for i = 1, {n} do end return 'done'") for n in (699_992, 999_990, 1_000_010)]
    assert loops == ["done", "done", "The script ran for too long and was stopped."]


@pytest.mark.parametrize(
    ("ending", "in_time"), [("return 'done'", "done"), ("error('oops', 0)", "Lua reports: oops")]
)
def test_a_script_that_ends_at_the_limit_has_one_ending_or_the_other(monkeypatch, ending, in_time):
    monkeypatch.setattr(sandbox, "_STEPS", 1000)
    loops = [outcome(f"for i = 1, {n} do end {ending}") for n in range(950, 1050)]
    finished = loops.count(in_time)
    assert 40 <= finished <= 60
    assert set(loops[finished:]) == {"The script ran for too long and was stopped."}


def test_when_shared_time_is_spent_only_a_plain_script_runs_and_in_the_end_none(monkeypatch):
    monkeypatch.setattr(sandbox, "_PACK_SECONDS", 0.3)
    monkeypatch.setattr(sandbox, "_PLAIN_SECONDS", 0.02)  # More than a tick of Windows' clock.
    shared = SharedTime()

    def is_refused(script):
        try:
            run_script(script, shared)
        except Problem as problem:
            return isinstance(problem, SharedTimeSpent)
        return False

    assert any(is_refused(b"while true do end") for _ in range(100))
    assert not is_refused(b"return 1")
    assert any(is_refused(b"while true do end") and is_refused(b"return 1") for _ in range(100))


def test_ctrl_c_in_a_script_is_not_taken_for_its_error(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(sandbox._Meter, "hook", interrupt)
    with pytest.raises(KeyboardInterrupt):
        run_script(b"while true do end")


@pytest.mark.parametrize(
    "name",
    OUTSIDE.split(),
)
def test_nothing_leads_out_of_the_sandbox(name):
    assert run_script(f"return {name} == nil".encode()) is True


def test_bytecode_is_refused():
    with pytest.raises(Problem, match="binary"):
        run_script(b"\x1bLuaT\x00")


def test_tables_become_lists_and_dicts():
    script = (
        b"local t = {3, 1} table.insert(t, 2) table.sort(t) return {a = t, b = 16 / 2, c = 0.5}"
    )
    assert run_script(script) == {"a": [1, 2, 3], "b": 8, "c": 0.5}


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("\n\nreturn {", 3, "near <eof>"),
        ("\nerror('no good')", 2, "no good"),
        ("\nerror({})", 2, "stopped with an error"),
        ("\ntable.insert(nil, 1)", 2, "nil"),
        ("\n\nwhile true do end", 3, "too long"),
        ("return 0/0", None, "finite"),
        ("return type", None, "only text"),
        ("return {1, a = 2}", None, "either a list"),
        ("return '\\xff'", None, "UTF-8"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cause(tmp_path, script, line, cause):
    (path := tmp_path / "bad.lua").write_text(script)
    with pytest.raises(Problem, match=cause) as caught:
        run_file(path)
    assert (caught.value.file, caught.value.line) == (path, line)


def test_a_script_past_the_size_limit_is_refused(tmp_path):
    (path := tmp_path / "big.lua").write_text(" " * 300_000)
    with pytest.raises(Problem, match="256 KB"):
        run_file(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "latin-1"])
def test_scripts_are_read_as_people_save_them(encoding):
    assert run_script('-- x\r\nreturn "Anfänger"'.encode(encoding)) == "Anfänger"


@given(st.text())
def test_any_text_survives_quoting(text):
    assert run_script(f"return {quote(text)}".encode()) == text
