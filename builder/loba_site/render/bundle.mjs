// Bundles templates/app and templates/styles. assets.py runs it, with a JSON file that says where things are.
// It leaves the files in `out`, and in outputs.json what each entry became.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, relative, sep } from "node:path";

const { templates, libraries, out, art, target, compilerOptions } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const esbuild = createRequire(join(libraries, "any.js"))("esbuild");

const inFolder = (folder) =>
  readdirSync(join(templates, folder))
    .filter((name) => /^[\w-]+\.(tsx?|css)$/.test(name))
    .map((name) => `${folder}/${name}`);

// Split, each of these came to 16 to 30 small files, which compress a fifth worse. The other pages share their parts.
const WHOLE = ["lesson", "checker", "trainer", "play", "first", "rules", "score", "house"];
const isWhole = (entry) => WHOLE.includes(basename(entry).split(".")[0]);

const drawings = {
  name: "drawings",
  setup(build) {
    build.onResolve({ filter: /^drawings:$/ }, () => ({ path: "all", namespace: "drawings" }));
    build.onLoad({ filter: /./, namespace: "drawings" }, () => ({ contents: art, loader: "css" }));
  },
};

const entries = {};
const address = (output) => relative(out, join(templates, output)).replaceAll(sep, "/");

async function bundle(entryPoints, options) {
  const { metafile } = await esbuild.build({
    entryPoints,
    absWorkingDir: templates,
    nodePaths: [libraries],
    tsconfigRaw: { compilerOptions },
    target,
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
    outdir: out,
    entryNames: "assets/[hash]/[name]",
    chunkNames: "assets/[hash]/[name]",
    assetNames: "assets/[hash]/[name]",
    define: {
      WORKER: JSON.stringify(entries["worker.js"]?.address ?? ""),
      SNAPSHOT_WORKER: JSON.stringify(entries["snapshot-worker.js"]?.address ?? ""),
    },
    ...options,
  });
  for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
    if (!entryPoints.includes(entryPoint)) continue;
    const loaded = new Set([output]);
    for (const file of loaded) {
      for (const { path, kind } of metafile.outputs[file].imports) if (kind === "import-statement") loaded.add(path);
    }
    const modules = new Set([entryPoint]);
    for (const file of modules) {
      for (const { path, external } of metafile.inputs[file].imports) if (!external) modules.add(path);
    }
    entries[basename(output)] = {
      address: address(output),
      imports: [...loaded].slice(1).map(address),
      modules: [...modules].filter((path) => path.startsWith("app/")),
    };
  }
}

try {
  // Their addresses are written into what follows.
  await bundle(inFolder("app/entries/workers"), { format: "esm" });
  await Promise.all([
    bundle(inFolder("app/entries/pages").filter(isWhole), { format: "esm" }),
    bundle(
      inFolder("app/entries/pages").filter((entry) => !isWhole(entry)),
      { format: "esm", splitting: true },
    ),
    bundle([...inFolder("app/entries/early"), "app/entries/service-worker/sw.ts"], { format: "iife" }),
    bundle(["styles/site.css", ...inFolder("styles/pages")], { plugins: [drawings], loader: { ".woff2": "file", ".svg": "dataurl" } }),
  ]);
  writeFileSync(join(out, "outputs.json"), JSON.stringify(entries));
} catch (error) {
  if (!error.errors) throw error;
  process.exitCode = 1; // esbuild has told the file and line of each.
}
