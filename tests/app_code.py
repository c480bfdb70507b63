"""Runs modules of templates/app by themselves: in Node, which has no DOM, or inside a page."""

import json
import subprocess
from functools import cache

from loba_site.render.assets import COMPILER_OPTIONS, Assets
from loba_site.render.labels import label_scripts
from loba_site.runtime.downloads import npm_packages
from loba_site.source.files import TEMPLATES
from tests.content_copies import published_content

APP = TEMPLATES / "app"
WORKERS = {"WORKER": "worker.js", "SNAPSHOT_WORKER": "snapshot-worker.js"}
BUNDLE = """
const { libraries, contents, resolveDir, compilerOptions, define } =
  JSON.parse(require("fs").readFileSync(0));
const { outputFiles } = require(libraries + "/esbuild").buildSync({
  stdin: { contents, resolveDir }, nodePaths: [resolveDir, libraries], tsconfigRaw: { compilerOptions },
  bundle: true, write: false, ignoreAnnotations: true, treeShaking: false, define,
});
process.stdout.write(outputFiles[0].text);
"""
# All of a browser that domain/ may count on.
DEVICE = """
globalThis.self = globalThis;
class Storage {
  getItem(key) { return Object.hasOwn(this, key) ? this[key] : null; }
  setItem(key, value) { this[key] = String(value); }
  removeItem(key) { delete this[key]; }
}
globalThis.localStorage = new Storage();
globalThis.sessionStorage = new Storage();
const events = new EventTarget();
globalThis.addEventListener = events.addEventListener.bind(events);
globalThis.dispatchEvent = events.dispatchEvent.bind(events);
"""


def _node(*arguments, given):
    done = subprocess.run(["node", *arguments], input=given, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


@cache
def bundled(*modules):
    """A script that leaves what these modules export in the global `app`. A name: "ui/blocks", "preact"."""
    names = [f"m{number}" for number in range(len(modules))]
    imports = [f'import * as {name} from "{module}";' for name, module in zip(names, modules, strict=True)]
    libraries = npm_packages(print).folder / "node_modules"
    assets = Assets(libraries)
    job = {
        "libraries": str(libraries),
        "define": {name: json.dumps(assets.address(file)) for name, file in WORKERS.items()},
        "contents": "".join(imports) + f"globalThis.app = Object.assign({{}}, {', '.join(names)});",
        "resolveDir": str(APP),
        "compilerOptions": COMPILER_OPTIONS,
    }
    return _node("-e", BUNDLE, given=json.dumps(job))


@cache
def _labels(lang):
    content = published_content()
    return ";".join(label_scripts(content, content.languages[lang]).values())


def in_node(modules, function, argument=None, lang="en"):
    """What a JavaScript `function(app, argument)` gives, by way of JSON. It may be async.

    `app` holds what the modules, named with spaces between, export. Each call starts with empty storage.
    """
    call = f"""Promise.resolve(({function})(app, JSON.parse({json.dumps(json.dumps(argument))})))
        .then((result) => process.stdout.write(JSON.stringify(result ?? null)))"""
    return json.loads(_node("-", given=";\n".join([DEVICE, _labels(lang), bundled(*modules.split()), call])))


def in_page(page, modules, function, argument=None):
    """The same inside a page. The modules are fresh copies, which share only storage with the page's own."""
    page.evaluate(f"() => {{ {bundled(*modules.split())} }}")
    return page.evaluate(f"(argument) => ({function})(app, argument)", argument)
