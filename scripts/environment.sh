# Shared by play and test: makes .venv in the checkout and installs the project in it.
# The caller sets $root.

venv=$root/.venv

find_python() {
    # A Python newer than 3.14 comes last: lupa and windows-curses may have no wheels for it yet.
    # Windows names none by its version, but has py to find them.
    launched=$(for minor in 14 13 12 11; do py "-3.$minor" -c 'import sys; print(sys.executable, end="")' 2>/dev/null && break; done) || true
    for newest in 14 99; do
        for candidate in "${PYTHON:-}" python3 python3.14 python3.13 python3.12 python3.11 python "$launched"; do
            [ -z "${PYTHON:-}" ] || [ "$candidate" = "$PYTHON" ] || continue
            if "$candidate" -c "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, $newest))" 2>/dev/null; then
                echo "$candidate"
                return
            fi
        done
    done
    echo "MUIMine needs Python 3.11 or later, and none was found." >&2
    return 1
}

# $1 names what is wanted, and $2 is its extras. Nothing is done twice unless pyproject.toml changes.
set_up() {
    stamp=$venv/installed-for-$1
    wanted="$root $(cksum <"$root/pyproject.toml")"
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || [ ! -x "$(venv_python)" ]; then
        echo "Installing MUIMine's dependencies in $venv" >&2
        python=$(find_python)
        if ! "$(venv_python)" -m pip --version >/dev/null 2>&1 && ! "$python" -m venv --clear "$venv"; then
            echo "Python could not make a virtual environment. On Debian, install python3-venv." >&2
            return 1
        fi
        (cd "$root" && "$(venv_python)" -m pip install --quiet --disable-pip-version-check --editable ".$2" >&2)
        "$(venv_python)" -m compileall -q "$root/muimine"  # pip does this only for dependencies.
        echo "$wanted" >"$stamp"
    fi
}

venv_python() {
    if [ -d "$venv/Scripts" ]; then echo "$venv/Scripts/python.exe"; else echo "$venv/bin/python"; fi
}
