import { find } from "../common/find.ts";
import { make } from "../common/make.ts";
import type { Keeper } from "./keeper.ts";

/** While `#paper` holds a sheet, printing the page prints that alone. */
export function printer(keeper: Keeper): (kind: "worksheet" | "key") => Promise<void> {
  const paper = find("#paper");
  keeper.watch(() => paper.replaceChildren());
  return async (kind) => {
    if (keeper.set.items.every((item) => item.kind === "lesson")) {
      throw new Error("Lessons cannot be printed. Add a position or a quiz to the set.");
    }
    const sheet = make("castling-tool", { kind, set: JSON.stringify(keeper.set) });
    paper.replaceChildren(sheet);
    await sheet.ready;
    print();
  };
}
