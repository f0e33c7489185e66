import ast
from collections import Counter
from pathlib import Path

import muimine


def test_no_two_public_classes_share_a_name():
    files = Path(muimine.__file__).parent.rglob("*.py")
    nodes = (node for file in files for node in ast.parse(file.read_bytes()).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
