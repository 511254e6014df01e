import init, * as glue from "build:glue";

/** src/bin/text.rs. */
interface TextExports {
  decode(bytes: Uint8Array): string;
}

export async function decodeText(bytes: Uint8Array): Promise<string> {
  await init({ module_or_path: new URL("./castling-lab.text.wasm", import.meta.url) });
  return (glue as unknown as TextExports).decode(bytes);
}
