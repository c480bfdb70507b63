"""What the bundler makes, and what it is told."""

import json
import re
import shutil
from pathlib import Path

import pytest

from loba_site.render import assets
from loba_site.render.labels import OWN_LABELS, SHARED_LABELS
from loba_site.runtime import RuntimeSetupError, downloads
from loba_site.source.files import TEMPLATES

pytestmark = pytest.mark.runtime
PROJECT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def libraries():
    return downloads.npm_packages(print).folder / "node_modules"


def test_a_page_preloads_just_what_its_script_imports_at_once(libraries):
    built = assets.Assets(libraries)
    needed = [built.address("progress.js")]
    for address in needed:
        found = re.findall(r'(?:from|import)"\.\./([^"]+)"', built.files[address].decode())
        needed += [name for name in dict.fromkeys(f"assets/{name}" for name in found) if name not in needed]
    assert len(needed) > 1
    assert sorted(built.imports("progress.js")) == sorted(needed[1:])


def test_a_page_gets_every_label_that_its_script_names(libraries, published):
    groups = tuple({key.partition(".")[0] + "." for key in published.languages["en"].messages_for("page")})
    built = assets.Assets(libraries)
    for entry in (file.stem for file in (TEMPLATES / "app/entries/pages").iterdir()):
        source = "".join((TEMPLATES / name).read_text("utf-8") for name in built.modules(f"{entry}.js"))
        keys = re.findall(r'["`]([\w-]+\.(?=[\w$])[\w.]*)', source)
        named, given = (
            {key for key in keys if key.startswith(groups)},
            SHARED_LABELS + OWN_LABELS.get(entry, ()),
        )
        assert "status.retry" in named
        assert [key for key in named if not key.startswith(given)] == [], entry


def test_a_script_that_cannot_be_read_is_named_with_its_line(libraries, tmp_path, monkeypatch):
    copy = shutil.copytree(TEMPLATES, tmp_path / "templates")
    (copy / "app/entries/pages/plain.ts").write_text("\nconst = 1;", "utf-8")
    monkeypatch.setattr(assets, "TEMPLATES", copy)
    with pytest.raises(RuntimeSetupError, match=r"plain\.ts:2"):
        assets.Assets(libraries)


def test_the_checks_and_the_manual_agree_with_the_bundler():
    shipped = json.loads((downloads.PINS / "package.json").read_bytes())["dependencies"]
    checked = json.loads((PROJECT / "tools/package.json").read_bytes())["devDependencies"]
    assert all(checked[name] == shipped[name] for name in ("preact", "lean-qr"))
    options = json.loads((PROJECT / "tools/tsconfig.json").read_bytes())["compilerOptions"]
    assert assets.COMPILER_OPTIONS.items() <= options.items()
    manual = (PROJECT / "docs/deployment.md").read_text("utf-8")
    oldest = re.findall(r"^\| (Chrome|Firefox|Safari)[^|]*\| ([\d.]+) \|", manual, re.MULTILINE)
    assert [name.lower() + version for name, version in oldest] == assets.TARGET
