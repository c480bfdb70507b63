// Gets each file of the runtime as Python needs it: unpacked on an earlier visit, or else downloaded as Zstandard.
import { EngineFailed } from "./protocol";
import { compile, type Files, type Role } from "./python";
import type { Bytes, Downloads } from "./downloads";
import type { FileCache } from "./file-cache";

export type Listed = { url: string; sha256: string; bytes: number; unpacked?: Listed };
export type Manifest = { files: Record<Role | "unpacker", Listed>; lock: object };

export function readManifest(text: string, address: string): Manifest {
  return JSON.parse(text, (key, value) => (key === "url" ? new URL(value, address).href : value));
}

export async function obtainFiles(
  { files: { unpacker, ...listed } }: Manifest,
  downloads: Downloads,
  shortCuts: FileCache,
): Promise<Files> {
  let readying: Promise<any> | undefined;
  const readyDecoder = async () => {
    const { ZSTDDecoder } = await compile("unpacker", { url: unpacker.url, bytes: await downloads.get(unpacker) })
      .compiled;
    const decoder = new ZSTDDecoder();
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

  const obtaining = Object.entries(listed).map(async ([role, file]) => {
    const { unpacked } = file;
    const bytes = unpacked
      ? ((await shortCuts.read(unpacked)) ?? (await unpack(file, unpacked.bytes)))
      : await downloads.get(file);
    return [role, compile(role, { url: (unpacked ?? file).url, bytes })];
  });
  return Object.fromEntries(await Promise.all(obtaining));
}
