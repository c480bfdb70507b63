"""What Pyodide makes for the site: its wasm, the library and the engine, each cached by its sources."""

import importlib.util
import json
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from . import programs
from .cache import Entry, cached, digest
from .errors import RuntimeSetupError
from .jobs.archives import Members, read_zip, write_zip

JOBS = Path(__file__).parent / "jobs"


def engine_sources() -> Members:
    """The installed `loba` package, read afresh so that `loba serve` sees edits."""
    spec = importlib.util.find_spec("loba")
    if not spec or not spec.origin:
        raise RuntimeSetupError("The `loba` package is not installed. Run `pip install .` in the project.")
    package = Path(spec.origin).parent
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in package.rglob("*.py")
        if path.stem.isidentifier()  # Not an editor's lock file or a stray copy.
    }


def compile_library(pyodide: Path, micropip: Path, progress: Callable[[str], None]) -> Entry:
    """As bytecode: micropip's wheel, the whole library to run it on, and `stdlib.zip` with stand-ins."""

    def make(folder: Path) -> None:
        progress("Compiling Python's library (first build only)")
        stdlib = pyodide / "python_stdlib.zip"
        _run_job("library", pyodide, stdlib, given=[stdlib, micropip], made=folder)

    version = (pyodide / "package.json").read_bytes()
    return cached(
        "library",
        digest(version, micropip.parent.name, *_job_sources("library", "no_asyncio", "no_files")),
        make,
    )


def compile_engine(pyodide: Path, library: Entry, progress: Callable[[str], None]) -> Entry:
    """The installed engine as `engine.zip`, and in `modules.json` the library files that it loads."""
    sources = engine_sources()

    def make(folder: Path) -> None:
        progress("Compiling the engine")
        archive, imports = folder / "sources.zip", folder / "imports.json"
        write_zip(archive, sources)
        stdlib, whole = library.folder / "stdlib.zip", library.folder / "for-micropip.zip"
        micropip = next(library.folder.glob("micropip-*.whl"))
        _run_job("engine", pyodide, whole, given=[archive], made=folder, wheels=[micropip])
        _run_job("survey", pyodide, stdlib, given=[folder / "engine.zip", imports], made=folder)
        archive.unlink()
        imports.unlink()

    contents = (part for member in sorted(sources.items()) for part in member)
    jobs = _job_sources("engine", "survey", "loba_start")
    return cached("engine", digest(library.folder.name, *jobs, *contents), make)


def trim_library(library: Entry, engine: Entry) -> Entry:
    """A `stdlib.zip` with only what is loaded. It changes only when that list does."""
    listing = (engine.folder / "modules.json").read_text(encoding="utf-8")

    def make(folder: Path) -> None:
        whole = read_zip(library.folder / "stdlib.zip")
        write_zip(folder / "stdlib.zip", {name: whole[name] for name in json.loads(listing)})

    return cached("trimmed", digest(library.hashes["stdlib.zip"], listing, *_job_sources()), make)


def trim_wasm(pyodide: Path, library: Entry, progress: Callable[[str], None]) -> Entry:
    """A `pyodide.asm.wasm` without the tables that the site never reads."""

    def make(folder: Path) -> None:
        progress("Trimming Pyodide (first build only)")
        whole = library.folder / "for-micropip.zip"
        _run_job("wasm", pyodide, whole, given=[pyodide / "pyodide.asm.wasm"], made=folder)

    return cached("wasm", digest((pyodide / "package.json").read_bytes(), *_job_sources("wasm")), make)


def _job_sources(*modules: str) -> list[bytes]:
    names = ("run.mjs", *(f"{module}.py" for module in ("archives", "sitecustomize", *modules)))
    return [(JOBS / name).read_bytes() for name in names]


def _run_job(
    job: str, pyodide: Path, stdlib: Path, *, given: Sequence[Path], made: Path, wheels: Sequence[Path] = ()
) -> None:
    description = {
        "job": job,
        "pyodideFolder": pyodide,
        "stdlib": stdlib,
        "wheels": wheels,
        "given": given,
        "made": made,
    }
    with tempfile.TemporaryDirectory() as scratch:
        order = Path(scratch, "job.json")
        order.write_text(json.dumps(description, default=str), encoding="utf-8")
        programs.run(
            [programs.node(), str(JOBS / "run.mjs"), str(order)],
            f"Pyodide failed at its “{job}” job.",
            "If the lines above name a file of the engine, mend it. If not, try a current Node.js.",
        )
