"""A first build, against a registry of the test's own that stalls or lacks a package."""

import base64
import hashlib
import io
import json
import os
import tarfile
import threading

import pytest

from loba_site.runtime import RuntimeSetupError, downloads
from tools.host import Handler, Host

BINARY = "@esbuild/any"


class Registry(Handler):
    def do_GET(self):
        self.server.answering.wait(60)
        super().do_GET()


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """It is empty, and the only one that npm and pip know of. The test runs in an empty project."""
    for name in list(os.environ):
        if name.lower().startswith(("npm_", "pip_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    with Host(tmp_path / "registry", Registry) as host:
        host.url, host.compressing, host.answering = (
            f"http://127.0.0.1:{host.server_port}/",
            False,
            threading.Event(),
        )
        host.answering.set()
        # Were the setting under test ignored, the request would still come here, but to another path.
        (tmp_path / "user.npmrc").write_text(f"registry={host.url}ignored/", "utf-8")
        for name, value in {
            "LOBA_CACHE": tmp_path / "cache",
            "npm_config_cache": tmp_path / "npm",
            "npm_config_userconfig": tmp_path / "user.npmrc",
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": host.url,
        }.items():
            monkeypatch.setenv(name, str(value))
        yield host
        host.answering.set()


@pytest.fixture
def mirror(registry, tmp_path, monkeypatch):
    """Small packages are pinned in place of the real ones. It has all but those that Pyodide asks for."""
    real = json.loads((downloads.PINS / "package-lock.json").read_bytes())["packages"]
    wanted = real["node_modules/pyodide"]["dependencies"]
    assert "ws" in wanted
    project = {"dependencies": {"pyodide": "1.0.0"}, "optionalDependencies": {BINARY: "1.0.0"}}
    lock = {
        "": project,
        "node_modules/pyodide": publish(registry, "pyodide", dependencies=wanted),
        f"node_modules/{BINARY}": publish(registry, BINARY) | {"optional": True},
        **{f"node_modules/{name}": real[f"node_modules/{name}"] for name in wanted},
    }
    (tmp_path / "package.json").write_text(json.dumps(project), "utf-8")
    (tmp_path / "package-lock.json").write_text(json.dumps({"lockfileVersion": 3, "packages": lock}), "utf-8")
    monkeypatch.setattr(downloads, "PINS", tmp_path)
    return registry


def publish(registry, name, **more):
    """Gives the package's entry for a lock file."""
    about = {"name": name, "version": "1.0.0", **more}
    listing = registry.folder / name
    listing.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(packed := listing.with_suffix(".tgz"), "w:gz") as archive:
        member = tarfile.TarInfo("package/package.json")
        member.size = len(text := json.dumps(about).encode())
        archive.addfile(member, io.BytesIO(text))
    integrity = "sha512-" + base64.b64encode(hashlib.sha512(packed.read_bytes()).digest()).decode()
    dist = {"tarball": f"{registry.url}{name}.tgz", "integrity": integrity}
    listing.write_text(json.dumps({"name": name, "versions": {"1.0.0": about | {"dist": dist}}}), "utf-8")
    return {"version": "1.0.0", "integrity": integrity, **more}


@pytest.mark.parametrize(
    ("download", "awaited", "setting"),
    [
        (downloads.npm_packages, "npm's registry", "npm_config_registry"),
        (downloads.micropip_wheel, "pip's index", "PIP_INDEX_URL"),
    ],
)
def test_a_registry_that_stalls_is_named_with_its_setting(registry, monkeypatch, download, awaited, setting):
    assert downloads.REMIND_EVERY_SECONDS < 20
    monkeypatch.setattr(downloads, "REMIND_EVERY_SECONDS", 0.1)
    monkeypatch.setenv(setting, f"{registry.url}chosen/")
    registry.answering.clear()
    said = []

    def progress(line):
        said.append(line)
        if len(said) == 3:
            registry.answering.set()

    with pytest.raises(RuntimeSetupError, match=setting):
        download(progress)
    assert [awaited in line and setting in line for line in said[:3]] == [False, True, True]
    assert {address.split("/")[1] for address in registry.requests} == {"chosen"}


def test_the_projects_own_mirror_is_used_and_needs_nothing_that_the_site_does_not(mirror, tmp_path):
    (tmp_path / "project/.npmrc").write_text(f"registry={mirror.url}\nomit=optional\n", "utf-8")
    entry = downloads.npm_packages(print)
    assert f"node_modules/{BINARY}/package.json" in entry.hashes
    assert {address.removesuffix(".tgz") for address in mirror.requests} == {"/pyodide", f"/{BINARY}"}
    assert not list((tmp_path / "cache").rglob(".npmrc"))


def test_a_mirror_that_lacks_esbuilds_program_is_told_and_nothing_is_kept(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("npm_config_registry", mirror.url)
    (mirror.folder / BINARY).unlink()
    with pytest.raises(RuntimeSetupError, match=r"(?s)esbuild's program.*npm_config_registry"):
        downloads.npm_packages(print)
    assert not list((tmp_path / "cache/runtime").iterdir())
