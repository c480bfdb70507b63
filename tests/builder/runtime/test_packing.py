"""What `prepare` packs, and how little of it moves when the engine changes."""

import io
import json
import posixpath
import re
import zipfile

import pytest
import zstandard

from loba_site.runtime import RuntimeSetupError, compiling, prepare
from loba_site.runtime.cache import cache_folder

pytestmark = pytest.mark.runtime


@pytest.fixture(scope="module")
def runtime():
    return prepare(print)


@pytest.fixture
def edit_engine(runtime, monkeypatch, tmp_path_factory):
    """Adds a module to the engine, in a copy of the cache that has never seen an engine."""
    copy = tmp_path_factory.mktemp("cache")
    (copy / "runtime").mkdir()
    for entry in (cache_folder() / "runtime").iterdir():
        if not entry.name.startswith(("engine-", "trimmed-", "manifest-", "partial-")):
            (copy / "runtime" / entry.name).symlink_to(entry)
    monkeypatch.setenv("LOBA_CACHE", str(copy))
    sources = compiling.engine_sources()
    return lambda added: monkeypatch.setattr(compiling, "engine_sources", lambda: sources | added)


def addresses(runtime):
    files = json.loads(runtime.files[runtime.manifest].read_bytes())["files"]
    folder = posixpath.dirname(runtime.manifest)
    return {role: posixpath.normpath(f"{folder}/{file['url']}") for role, file in files.items()}


def archive(runtime, role):
    packed = runtime.files[addresses(runtime)[role]].read_bytes()
    return zipfile.Path(io.BytesIO(zstandard.decompress(packed)))


def test_an_unchanged_engine_redoes_nothing(runtime):
    assert prepare(pytest.fail) == runtime


def test_the_browser_gets_what_micropip_installed_and_not_micropip(runtime):
    engine = archive(runtime, "engine")
    names = engine.root.namelist()
    assert {name for name in names if name.startswith("loba/") and not name.endswith("/")} == {
        f"{name}c" for name in compiling.engine_sources()
    }
    assert (engine / "loba-0.dist-info/INSTALLER").read_text() == "micropip"
    assert not [name for name in names + archive(runtime, "stdlib").root.namelist() if "micropip" in name]


def test_the_library_has_no_event_loop_and_keeps_what_a_counter_imports_late(runtime):
    names = archive(runtime, "stdlib").root.namelist()
    assert [name for name in names if name.startswith(("asyncio", "heapq", "socket"))] == [
        "asyncio.pyc",
        "heapq.pyc",
    ]


def test_the_licences_come_too(runtime):
    notice = runtime.files["licences/README.txt"].read_text(encoding="utf-8")
    names = [
        address.removeprefix("licences/") for address in runtime.files if address.startswith("licences/")
    ]
    assert [name for name in names if name not in notice] == ["README.txt"]
    for library in ("zstd", "libffi", "expat", "mpdecimal", "hacl", "emscripten", "musl", "zlib", "bzip2"):
        assert re.search(r"(?i)\(c\)|copyright", runtime.files[f"licences/{library}.txt"].read_text("utf-8"))
    assert b"Mozilla Public License" in runtime.files["licences/pyodide.txt"].read_bytes()
    assert b"Permission is hereby granted" in runtime.files["licences/lean-qr.txt"].read_bytes()
    assert b"Permission is hereby granted" in runtime.files["licences/preact.txt"].read_bytes()


def test_the_fonts_come_too(built_site):
    assert [font.read_bytes()[:4] for font in built_site.glob("assets/*/*.woff2")] == [b"wOF2", b"wOF2"]


def test_the_same_engine_gives_the_same_files(runtime, edit_engine):
    assert prepare(print).files.keys() == runtime.files.keys()


def test_an_engine_edit_moves_its_archive_alone(runtime, edit_engine):
    edit_engine({"loba/added.py": b"ANSWER = 1\n"})
    before, after = addresses(runtime), addresses(prepare(print))
    assert [role for role in before if before[role] != after[role]] == ["engine"]


def test_an_import_that_no_request_reaches_is_shipped(runtime, edit_engine):
    edit_engine({"loba/added.py": b"def rarely():\n    from wsgiref import headers\n"})
    edited = prepare(print)
    assert (archive(edited, "stdlib") / "wsgiref/headers.pyc").exists()
    assert not (archive(runtime, "stdlib") / "wsgiref/headers.pyc").exists()


def test_the_wasm_differs_from_the_stock_one_only_by_zeros(runtime):
    ours = zstandard.decompress(runtime.files[addresses(runtime)["wasm"]].read_bytes())
    stock = (runtime.libraries / "pyodide/pyodide.asm.wasm").read_bytes()
    changed = [byte for byte, before in zip(ours, stock, strict=True) if byte != before]
    assert set(changed) == {0}
    assert 500_000 < len(changed) < 1_000_000


def test_an_engine_that_would_read_those_zeros_is_refused(edit_engine):
    edit_engine({"loba/added.py": b"import encodings.shift_jis\n"})
    with pytest.raises(RuntimeSetupError, match="The engine loads _codecs_jp"):
        prepare(print)


def test_a_broken_engine_is_named_with_its_line(edit_engine):
    edit_engine({"loba/added.py": b"\nif:\n"})
    with pytest.raises(RuntimeSetupError, match=r'loba/added\.py", line 2'):
        prepare(print)
