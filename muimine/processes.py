"""Running our own modules in processes of their own, with Python or from a bundle that has none."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

RUN_MODULE = ["-P", "-m"]
"""Python's flags for running a module, whatever the working folder holds. A bundle has them too."""


def is_bundle() -> bool:
    return bool(getattr(sys, "frozen", False))


def start_module(
    module: str,
    *arguments: str,
    folder: str | None = None,
    stdin: int = subprocess.DEVNULL,
    stdout: int = subprocess.DEVNULL,
) -> subprocess.Popen[bytes]:
    """Its complaints go nowhere, and it opens no console."""
    search_path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    return subprocess.Popen(
        [sys.executable, *RUN_MODULE, module, *arguments],
        cwd=folder,
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": search_path},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # Only Windows has it.
    )
