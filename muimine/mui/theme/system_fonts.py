"""Where each system keeps the fonts that our own borrows from."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

_FONTCONFIG_SECONDS = 3
_MACOS_FOLDER = Path("/System/Library/Fonts")


class Typeface(NamedTuple):
    """A font file, and which of the typefaces in it is meant."""

    path: Path
    number: int = 0


# Each is by the language's tag in fontconfig, and the empty tag is for any other writing.
# On Windows, those that have pixels drawn for small sizes come first.
_WINDOWS = {
    "ja": (("msgothic.ttc", 0), ("meiryo.ttc", 0), ("YuGothM.ttc", 0), ("YuGothR.ttc", 0)),
    "zh-cn": (("simsun.ttc", 0), ("msyh.ttc", 0)),
    "zh-tw": (("mingliu.ttc", 0), ("msjh.ttc", 0)),
    "ko": (("gulim.ttc", 0), ("malgun.ttf", 0)),
    "": (
        ("consola.ttf", 0),
        ("tahoma.ttf", 0),
        ("Nirmala.ttf", 0),
        ("Nirmala.ttc", 0),
        ("seguisym.ttf", 0),
    ),
}
# Not PingFang, which cannot be opened by its path since macOS 15.
_MACOS = {
    "ja": (("ヒラギノ角ゴシック W3.ttc", 0), ("ヒラギノ角ゴシック W4.ttc", 0)),
    "zh-cn": (("Hiragino Sans GB.ttc", 0), ("STHeiti Light.ttc", 1)),
    "zh-tw": (("STHeiti Light.ttc", 0),),
    "ko": (("AppleSDGothicNeo.ttc", 0), ("Supplemental/AppleGothic.ttf", 0)),
    "": (("Menlo.ttc", 0), ("Supplemental/Arial Unicode.ttf", 0), ("Apple Symbols.ttf", 0)),
}
# Asked only for a language, fontconfig may offer a Chinese font for Japanese.
_FAMILIES = {
    "ja": "Noto Sans CJK JP,Noto Sans JP,Source Han Sans JP,IPAGothic,VL Gothic,TakaoGothic",
    "zh-cn": "Noto Sans CJK SC,Noto Sans SC,Source Han Sans CN,WenQuanYi Zen Hei Sharp",
    "zh-tw": "Noto Sans CJK TC,Noto Sans TC,Source Han Sans TW,WenQuanYi Zen Hei Sharp",
    "ko": "Noto Sans CJK KR,Noto Sans KR,Source Han Sans KR,NanumGothic",
    "": "monospace",
}

# What fontconfig has offered so far, by tag. A text's other characters are usually in the same
# font, so trying these first saves starting a process for each.
_offered: dict[str, list[Typeface]] = {}


def faces_for(char: str, tag: str) -> Iterator[Typeface]:
    """The likeliest first. Any of them may be missing, or lack `char`."""
    yield from _listed(tag)
    offered = _offered.setdefault(tag, [])
    yield from offered
    face = _ask_fontconfig(char, tag)
    if face is not None and face not in offered:
        offered.append(face)
        yield face


@cache
def _listed(tag: str) -> list[Typeface]:
    """Those for `tag`, and then the rest: a foreign shape is better than a box."""
    windows = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
    systems = {"darwin": (_MACOS_FOLDER, _MACOS), "win32": (windows, _WINDOWS)}
    folder, lists = systems.get(sys.platform, (Path(), {}))
    tags = sorted(lists, key=lambda each: each != tag)
    return [Typeface(folder / name, number) for each in tags for name, number in lists[each]]


def _ask_fontconfig(char: str, tag: str) -> Typeface | None:
    language = f":lang={tag}" if tag else ""
    pattern = f"{_FAMILIES[tag]}{language}:charset={ord(char):x}:scalable=true:color=false"
    try:
        answer = subprocess.run(
            ["fc-match", "--format=%{index} %{file}", pattern],
            capture_output=True,
            check=True,
            timeout=_FONTCONFIG_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    number, _, file = os.fsdecode(answer.stdout).partition(" ")
    return Typeface(Path(file), int(number)) if file and number.isdecimal() else None
