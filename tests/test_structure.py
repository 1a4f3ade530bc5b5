"""The shape of the code, where import-linter cannot see it."""

import ast
from collections import Counter
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import parlour.ui
from parlour.ui.toolkit.screens import Screen

SOURCE = Path(parlour.__file__).parent


def test_no_two_classes_share_a_name():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")]
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_screen_is_more_than_three_classes_below_screen():
    """The deepest are such as `Screen`, `GameScreen`, `MatchScreen`, `PlayScreen`."""
    for module in walk_packages(parlour.ui.__path__, "parlour.ui."):
        import_module(module.name)
    generations = [[Screen]]
    while children := [child for kind in generations[-1] for child in kind.__subclasses__()]:
        generations.append(children)
    assert len(generations) <= 4
