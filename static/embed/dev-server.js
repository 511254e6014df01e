// The npm package under a bundler's dev server. Vite 7 and older move a package's script away from its wasm there,
// so this entry takes the script that carries its own.

import "../../dist/castling-lab.standalone.js";

export const { arbitrate, explain, retro } = globalThis.CastlingLab;
