import init, * as glue from "build:glue";
import type { Engine, Exports } from "../loader/binding.ts";
import { sheetOf } from "../loader/dom.ts";
import { afterRender } from "./after-render.ts";
import board from "./board.css";
import panel from "./panel.css";
import symbols from "./symbols.svg";

export async function start(wasm: Response): Promise<Engine> {
  // Parsed while the wasm is still on its way.
  const sheets = [sheetOf(board + panel)];
  await init({ module_or_path: wasm });
  return { ...(glue as unknown as Exports), sheets, symbols, afterRender };
}
