// A desktop of its own, with Orca and Chromium on it. Orca speaks into a null device, and into its log.

import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";

export async function desktop() {
  const home = mkdtempSync(`${tmpdir()}/orca-`);
  const log = `${home}/orca.log`;
  const env = {
    PATH: "/usr/bin:/bin:/usr/libexec",
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: "C.UTF-8",
    GSETTINGS_BACKEND: "memory",
    ACCESSIBILITY_ENABLED: "1",
  };
  mkdirSync(`${home}/.local/share/orca`, { recursive: true });
  mkdirSync(`${home}/.config/speech-dispatcher`, { recursive: true });
  writeFileSync(`${home}/.config/speech-dispatcher/speechd.conf`, 'AudioOutputMethod "alsa"\n');
  // The document portal would mount a folder here that outlives the test.
  const [services, portal] = [`${home}/dbus-1/services`, "org.freedesktop.portal.Documents"];
  mkdirSync(services, { recursive: true });
  writeFileSync(`${services}/${portal}.service`, `[D-BUS Service]\nName=${portal}\nExec=/bin/false\n`);
  writeFileSync(`${home}/.asoundrc`, "pcm.!default { type null }\n");
  writeFileSync(
    `${home}/.local/share/orca/orca-customizations.py`,
    [
      "import orca.debug, orca.settings",
      "orca.debug.debugFile.reconfigure(line_buffering=True)",
      "orca.settings.sayAllOnLoad = orca.settings.enableKeyEcho = False",
    ].join("\n"),
  );
  const running: ChildProcess[] = [];
  const start = (line: string) => {
    const [program, ...args] = line.split(" ");
    running.push(spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] }));
    return running.at(-1);
  };
  const firstLine = async (child) => String((await once(child.stdout, "data"))[0]).trim();
  env.DISPLAY = `:${await firstLine(start("Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x900x24"))}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(start("dbus-daemon --session --nofork --print-address"));
  start("at-spi-bus-launcher --launch-immediately");
  start("speech-dispatcher -s -t 0");
  start(`orca --debug-file ${log}`);

  const speech = () =>
    [...(existsSync(log) ? readFileSync(log, "utf8") : "").matchAll(/SPEECH OUTPUT: '([\s\S]*?)' ?(?:voice=|\{)/g)].map(
      ([, said]) => said.replace(/\s+/g, " ").trim(),
    );
  await expect.poll(() => speech().join(), { timeout: 40_000 }).toContain("Screen reader on");
  const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8" });

  /** Does something, waits for these words, and returns all that was said meanwhile. */
  async function hear(act, wanted, timeout = 20_000) {
    const before = speech().length;
    await act();
    const said = () => speech().slice(before).join(" ");
    await expect.poll(said, { intervals: [100], timeout }).toMatch(wanted);
    return said();
  }

  return {
    press: (keys, wanted) => hear(() => xdotool("key", "--delay", "150", ...keys.split(" ")), wanted),
    /** Playwright would fake the page's focus, so Chromium runs by itself. The page sets its title once it is ready. */
    async open(address) {
      const flags = ["--no-sandbox", "--force-renderer-accessibility", `--user-data-dir=${home}/${running.length}`];
      start([chromiumOptions.executablePath, ...chromiumOptions.args, ...flags, `--app=${address}`].join(" "));
      const { stdout } = await promisify(execFile)("xdotool", ["search", "--sync", "--name", "^Ready$"], { env });
      xdotool("windowfocus", "--sync", stdout.trim());
      // Orca takes a moment to follow the focus into the page.
      await expect(() => hear(() => xdotool("key", "ctrl+Home"), /Host/, 1500)).toPass();
    },
    close() {
      for (const child of running.reverse().filter(({ exitCode }) => exitCode === null))
        process.kill(-child.pid, "SIGKILL");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
