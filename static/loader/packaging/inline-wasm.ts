/** A wasm that the build has put into the script, compressed with gzip. */
export async function inlineWasm(base64: string): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
