"""The baseline: a page that only loads Pyodide as it comes, in a worker, and imports micropip."""

import hashlib
import json
import shutil
from pathlib import Path

from loba_site.runtime.downloads import micropip_wheel, npm_packages
from loba_site.runtime.packing import PYODIDE

# Its clock starts at the worker, not at the page, which is to the baseline's advantage.
PAGE = """<!doctype html><title>Stock Pyodide</title><script>
const started = performance.now();
window.finished = new Promise((resolve, reject) => {
  const worker = new Worker("worker.js", {type: "module"});
  worker.onmessage = () => resolve(performance.now() - started);
  worker.onerror = reject;
});
</script>"""
WORKER = """import {loadPyodide} from "./pyodide.mjs";
const pyodide = await loadPyodide({packages: ["micropip"]});
pyodide.pyimport("micropip");
postMessage("ready");"""


def write_stock_site(folder: Path) -> Path:
    pyodide, micropip = npm_packages(print).folder / PYODIDE, micropip_wheel(print)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
        shutil.copy(pyodide / name, folder)
    shutil.copy(micropip, folder)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    lock["packages"]["micropip"]["sha256"] = hashlib.sha256(micropip.read_bytes()).hexdigest()
    for name, text in {
        "pyodide-lock.json": json.dumps(lock),
        "index.html": PAGE,
        "worker.js": WORKER,
    }.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
