"""The shape of the code, where import-linter cannot see it."""

import ast
from collections import Counter
from pathlib import Path

import parlour.ui.window.navigation
from parlour.ui.toolkit.screens import Screen

SOURCE = Path(parlour.__file__).parent


def test_no_two_classes_share_a_name():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")]
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_screen_is_more_than_two_classes_below_screen():
    grandchildren = [grandchild for child in Screen.__subclasses__() for grandchild in child.__subclasses__()]
    assert grandchildren
    assert [deeper for grandchild in grandchildren for deeper in grandchild.__subclasses__()] == []
