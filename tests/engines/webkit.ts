// WebKitGTK, which shares Safari's engine, through its WebDriver server. It has no headless mode, so it gets an Xvfb.

import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { onPath } from "../../scripts/on-path.ts";
import { type Command, run, type Session } from "./session.ts";

const COMMANDS: Record<Command, string> = {
  navigate: "url",
  execute: "execute/sync",
  act: "actions",
  resize: "window/rect",
  screenshot: "screenshot",
};

/** The driver cannot choose a port and tell us. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function webkit(profile: string): Promise<Session> {
  const screen = run(onPath("Xvfb"), ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1400x24"]);
  let display = "";
  screen.child.stdout?.on("data", (text) => (display += text));
  await screen.whenReady(async () => display.endsWith("\n") || Promise.reject(new Error("no display")));

  const port = await freePort();
  const driver = run(onPath("WebKitWebDriver"), ["--host=127.0.0.1", `--port=${port}`], {
    DISPLAY: `:${display.trim()}`,
    GDK_BACKEND: "x11",
    XDG_CACHE_HOME: profile,
    XDG_DATA_HOME: profile,
    NO_AT_BRIDGE: "1",
    // The web process outlives the driver, and would write this cache while the profile is being removed.
    MESA_SHADER_CACHE_DISABLE: "true",
  });
  const ask = async (method: string, path: string, parameters?: object): Promise<unknown> => {
    // A browser that hangs must not keep `close` from stopping the programs.
    const request = { method, body: JSON.stringify(parameters), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await driver.whenReady(() => ask("GET", "status"));
  const { sessionId } = (await ask("POST", "session", { capabilities: {} })) as { sessionId: string };
  const session = `session/${sessionId}`;
  return {
    send: (command, parameters) =>
      command === "screenshot"
        ? ask("GET", `${session}/${COMMANDS[command]}`)
        : ask("POST", `${session}/${COMMANDS[command]}`, parameters),
    async close() {
      await ask("DELETE", session).finally(driver.stop).finally(screen.stop);
    },
  };
}
