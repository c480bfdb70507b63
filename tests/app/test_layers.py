"""In templates/app, a folder imports only from those after it, and only an entry runs as it is imported."""

import os
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from tests.app_code import APP, in_node

LAYERS = ["entries", "features", "ui", "domain", "platform"]
OF_THE_PAGE = re.compile(r"\b(?:document|window|location|HTML\w*Element)\b(?:\.\w|[;,>)])|from \"preact")


def sources(app=APP):
    files = sorted(file for file in app.rglob("*.ts*") if not file.name.endswith(".d.ts"))
    return {file.relative_to(app).with_suffix("").as_posix(): file.read_text("utf-8") for file in files}


def imports(name, source):
    found = re.findall(r'(?:from |import |import\()"(\.[^"]+)"', source)
    return [Path(os.path.normpath(Path(name).parent / address)).as_posix() for address in found]


def breaches(modules):
    def depth(name):
        return LAYERS.index(name.partition("/")[0])

    pairs = [(name, used) for name, source in modules.items() for used in imports(name, source)]
    return [f"{name} imports {used}" for name, used in pairs if depth(used) < depth(name)]


def test_a_folder_imports_only_from_those_after_it():
    assert breaches(sources()) == []
    assert breaches({"domain/a": 'import { b } from "../ui/b";'}) == ["domain/a imports ui/b"]


def test_no_two_features_import_each_other():
    needs = {}
    for name, source in sources().items():
        layer, feature, *_ = name.split("/")
        if layer == "features":
            used = {path.split("/")[1] for path in imports(name, source) if path.startswith("features/")}
            needs.setdefault(feature, set()).update(used - {feature})
    assert len(list(TopologicalSorter(needs).static_order())) > 5


def test_the_domain_names_nothing_of_a_page():
    domain = {name: source for name, source in sources().items() if name.startswith("domain/")}
    assert len(domain) > 10
    assert [name for name, source in domain.items() if OF_THE_PAGE.search(source)] == []


def test_every_page_starts_with_what_all_pages_run():
    pages = {name: source for name, source in sources().items() if name.startswith("entries/pages/")}
    assert {imports(name, source)[0] for name, source in pages.items()} == {"entries/site"}


@pytest.mark.runtime
def test_no_module_reads_the_page_as_it_is_imported():
    modules = " ".join(name for name in sources() if not name.startswith("entries/"))
    assert in_node(modules, "(app) => typeof document + ' ' + typeof app.view") == "undefined function"
