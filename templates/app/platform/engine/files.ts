// Gets each file of the runtime as Python needs it: unpacked on an earlier visit, or else downloaded as Zstandard.
import { EngineFailed } from "./protocol";
import { importScript, type Files, type Unpacked } from "./python";
import type { Bytes, Downloads } from "./downloads";
import type { FileCache } from "./file-cache";
import type { Glue, Loader } from "./internals";

type Listed = { url: string; sha256: string; bytes: number; unpacked?: Listed };
type Manifest = { files: Record<keyof Files | "unpacker", Listed>; lock: object };
type Decoder = { init(): Promise<void>; decode(packed: Bytes, length: number): Bytes };

/** @returns `lock` is Pyodide's lock file, which lists no package. */
export async function obtainRuntime(
  manifest: string,
  downloads: Downloads,
  shortCuts: FileCache,
): Promise<{ files: Files; lock: object }> {
  const { files: listed, lock }: Manifest = JSON.parse(await downloads.text(manifest), (key, value) =>
    key === "url" ? new URL(value, manifest).href : value,
  );

  let readying: Promise<Decoder> | undefined;
  const readyDecoder = async () => {
    const script = { url: listed.unpacker.url, bytes: await downloads.get(listed.unpacker) };
    const decoder = new (await importScript<{ ZSTDDecoder: new () => Decoder }>(script)).ZSTDDecoder();
    await decoder.init();
    return decoder;
  };

  const unpack = async (file: Listed, length: number): Promise<Bytes> => {
    const [decoder, packed] = await Promise.all([(readying ??= readyDecoder()), downloads.get(file)]);
    const bytes = decoder.decode(packed, length); // It is empty if the file's own checksum fails.
    if (bytes.length === length) return bytes;
    downloads.distrust(file); // On plain HTTP no hash was checked.
    throw new EngineFailed("damaged", `${file.url} will not unpack`);
  };

  const obtain = async (file: Listed): Promise<Unpacked> => {
    const { unpacked } = file;
    if (!unpacked) return { url: file.url, bytes: await downloads.get(file) };
    return { url: unpacked.url, bytes: (await shortCuts.read(unpacked)) ?? (await unpack(file, unpacked.bytes)) };
  };

  const obtainCode = async <Code>(file: Listed, compile: (file: Unpacked) => Promise<Code>) => {
    const unpacked = await obtain(file);
    const compiled = compile(unpacked);
    compiled.catch(() => {});
    return { ...unpacked, compiled };
  };

  const [wasm, stdlib, glue, loader, engine] = await Promise.all([
    obtainCode(listed.wasm, ({ bytes }) => WebAssembly.compile(bytes)),
    obtain(listed.stdlib),
    obtainCode<Glue>(listed.glue, importScript),
    obtainCode<Loader>(listed.loader, importScript),
    obtain(listed.engine),
  ]);
  return { files: { wasm, stdlib, glue, loader, engine }, lock };
}

/**
 * Leaves the unpacked files on the device, in place of all but the snapshot at this address.
 * @returns Whether they are all there.
 */
export async function keepUnpacked({ wasm, stdlib, glue, engine }: Files, shortCuts: FileCache, snapshot: string) {
  const unpacked = [wasm, stdlib, glue, engine];
  const found = await Promise.all([snapshot, ...unpacked.map(({ url }) => url)].map((url) => shortCuts.match(url)));
  if (found.every(Boolean)) return true;
  await shortCuts.remove((url) => url !== snapshot && !unpacked.some((file) => file.url === url));
  for (const { url, bytes } of unpacked) {
    if (!(await shortCuts.match(url)) && !(await shortCuts.put(url, bytes))) return false;
  }
  return true;
}
