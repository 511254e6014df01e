import { find } from "../common/find.ts";
import { alertOf } from "../common/make.ts";

/** Shows in `alerts` whatever goes wrong, in place of what was there. */
export async function reporting(alerts: Element, act: () => unknown): Promise<void> {
  alerts.replaceChildren();
  try {
    await act();
  } catch (error) {
    alerts.replaceChildren(alertOf(error));
    alerts.scrollIntoView({ block: "nearest" });
  }
}

export function onClick(id: string, alerts: Element, act: () => unknown): void {
  find(`#${id}`).addEventListener("click", () => reporting(alerts, act));
}
