import * as CastlingLab from "./castling-lab.ts";

Object.assign(globalThis, { CastlingLab });
