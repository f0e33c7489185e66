"""A hook of the build: it leaves out the dependencies that would need a compiler on this machine.

Environment markers cannot do that. They know nothing of musl, and on Windows they name the
processor rather than the Python that is running on it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.tags import platform_tags


def with_wheels(patterns: Mapping[str, str], platforms: Iterable[str]) -> list[str]:
    """The requirements whose pattern matches one of the platform tags."""
    tags = list(platforms)
    return [name for name, own in patterns.items() if any(re.fullmatch(own, tag) for tag in tags)]


class Dependencies(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        optional = with_wheels(self.config["where-there-is-a-wheel"], platform_tags())
        metadata["dependencies"] = [*self.config["everywhere"], *optional]
