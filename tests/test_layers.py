"""The folders show the layers: each imports only from those below it."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]

# A package's folder, and its layers from the top down. Names on one layer do not import each other.
LAYERS = {
    "engine/loba": ["api", "practice generator", "quiz", "explain", "formats bots", "game solver", "rules"],
    "builder/loba_site": [
        "__main__",
        "commands",
        "build",
        "pages",
        "render",
        "exports",
        "model",
        "source",
        "runtime",
    ],
}
# A folder, and what nothing in it may import.
APART = {
    "engine": ["loba_site", "tools", "tests"],
    "builder": ["tools", "tests"],
    "tools": ["tests"],
    "tests": ["tools.bench"],
}


def modules(folder):
    found = [file for file in sorted(folder.rglob("*.py")) if "node_modules" not in file.parts]
    assert found, f"{folder} holds no Python"
    return found


def imports(file, root):
    """The full name of all that a file imports, even inside a function, with its place."""
    package = ".".join(file.relative_to(root).parent.parts)
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = ""
            if isinstance(node, ast.ImportFrom):
                prefix = resolve_name("." * node.level + (node.module or ""), package) + "."
            for alias in node.names:
                yield prefix + alias.name, f"{file.relative_to(root).as_posix()}:{node.lineno}"


def breaches(package, layers):
    depth = {name: index for index, layer in enumerate(layers) for name in layer.split()}
    for file in modules(package):
        own = file.relative_to(package).parts[0].removesuffix(".py")
        if own == "__init__":  # the package's public face stands above every layer
            continue
        if own not in depth:
            yield f"{own} is in no layer"
            continue
        for name, place in imports(file, package.parent):
            top, used, *_ = [*name.split("."), ""]
            if top == package.name and used not in ("", own) and depth.get(used, -1) <= depth[own]:
                yield f"{place} imports {name}"


@pytest.mark.parametrize("package", LAYERS)
def test_a_layer_imports_only_from_those_below_it(package):
    assert list(breaches(PROJECT / package, LAYERS[package])) == []


@pytest.mark.parametrize("folder", APART)
def test_what_stands_apart_is_not_imported(folder):
    barred = tuple(f"{name}." for name in APART[folder])
    used = [pair for file in modules(PROJECT / folder) for pair in imports(file, PROJECT)]
    assert [f"{place} imports {name}" for name, place in used if f"{name}.".startswith(barred)] == []


def test_each_way_of_breaking_the_order_is_found(tmp_path):
    (package := tmp_path / "cake").mkdir()
    sources = {
        "icing": "from cake.jam import fruit",
        "jam": "def late():\n    from . import icing",
        "cream": "import cake.jam",
        "crumb": "",
    }
    for name, source in sources.items():
        (package / f"{name}.py").write_text(source, "utf-8")
    assert list(breaches(package, ["icing", "jam cream"])) == [
        "cake/cream.py:1 imports cake.jam",
        "crumb is in no layer",
        "cake/jam.py:2 imports cake.icing",
    ]
