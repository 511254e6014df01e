import { download, fileName } from "../common/download.ts";
import { find } from "../common/find.ts";
import { alertOf } from "../common/make.ts";
import { answer } from "../loader/values.ts";
import { present } from "../sets/presenter.ts";
import { setOf, type TeachingSet } from "../sets/set.ts";
import { teacherEngine } from "../sets/tool-element.ts";
import type { Choices } from "./choices.ts";
import { watchCodes } from "./class-results.ts";
import { onClick, reporting } from "./controls.ts";
import { exportForLms, saveForOffline } from "./exporting.ts";
import { chooseFile, readText, watchDrops } from "./files.ts";
import { gameOpener } from "./games.ts";
import { Keeper } from "./keeper.ts";
import { printer } from "./printing.ts";
import { showSet } from "./set-list.ts";
import { sharer } from "./sharing.ts";
import { Workspace } from "./workspace.ts";

async function start(): Promise<void> {
  const engine = await teacherEngine();
  const choices = answer<Choices>(() => engine.choices());
  const alerts = find("#set-alerts");
  const keeper = new Keeper(engine, (error) => alerts.replaceChildren(alertOf(error)));
  const workspace = new Workspace(keeper, choices);
  const [openGames, share, print] = [gameOpener(engine, choices), sharer(engine, choices), printer(keeper)];
  showSet(keeper, choices, (index) => workspace.edit(index));
  watchCodes(engine);

  const openFile = async (file: File, isSet = /\.json$/i.test(file.name)): Promise<void> => {
    const text = readText(file);
    // Mail and editors rename a set's file, as to .json.txt.
    const holdsSet = await text.then(
      (whole) => whole.includes('"castling-lab-set"'),
      () => false,
    );
    if (isSet || holdsSet) return keeper.open(await text, file.name);
    workspace.showTab("game");
    await openGames(text);
  };
  const withSet = (id: string, use: (set: TeachingSet) => unknown): void =>
    onClick(id, alerts, () => {
      if (!keeper.set.items.length) throw new Error("The set is empty. Add a position, a lesson or a quiz first.");
      return use(keeper.set);
    });

  withSet("present", present);
  withSet("print-worksheet", () => print("worksheet"));
  withSet("print-key", () => print("key"));
  withSet("share", share);
  withSet("offline", saveForOffline);
  withSet("lms", (set) => {
    const passMark = find<HTMLInputElement>("#pass-mark");
    return passMark.reportValidity() && exportForLms(set, passMark.valueAsNumber);
  });
  withSet("save-set", (set) =>
    download(fileName(set.title, ".castling.json"), JSON.stringify(set, null, 1), "application/json"),
  );
  onClick("new-set", alerts, () => keeper.change(setOf("", []), "Started a new set."));
  onClick("open-set", alerts, () => chooseFile((file) => reporting(alerts, () => openFile(file, true))));
  onClick("open-game", alerts, () => chooseFile((file) => reporting(alerts, () => openFile(file))));
  watchDrops((file) => reporting(alerts, () => openFile(file)));
  document.body.classList.add("ready");
}

reporting(find("#set-alerts"), start);
