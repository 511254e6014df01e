// Stock Firefox, through Marionette: its built-in WebDriver server, to which geckodriver is only a relay.
// Each message is `length:JSON`. A command is [0, id, name, parameters], and its reply [1, id, error, result].

import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { onPath } from "../../scripts/on-path.ts";
import { type Command, run, type Session } from "./session.ts";

const COMMANDS: Record<Command, string> = {
  navigate: "Navigate",
  execute: "ExecuteScript",
  act: "PerformActions",
  resize: "SetWindowRect",
  screenshot: "TakeScreenshot",
};

const PREFERENCES = {
  // Any free port on loopback, which Firefox then writes into the profile.
  "marionette.port": 0,
  // Firefox calls home for settings and updates. The tests need no name looked up.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "dom.ipc.processPrelaunch.enabled": false,
};

function converse(socket: Socket): (name: string, parameters?: object) => Promise<unknown> {
  const waiting = new Map<number, (error: { message: string } | null, result?: { value?: unknown }) => void>();
  let unread = Buffer.alloc(0);
  let sent = 0;
  socket.on("data", (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(":"); colon > 0; colon = unread.indexOf(":")) {
      const end = colon + 1 + Number(unread.toString("ascii", 0, colon));
      if (unread.length < end) return;
      const message = JSON.parse(unread.toString("utf8", colon + 1, end));
      unread = unread.subarray(end);
      // The greeting is the one message that is no array.
      if (Array.isArray(message)) waiting.get(message[1])?.(message[2], message[3]);
    }
  });
  socket.on("error", () => {});
  socket.on("close", () => {
    for (const settle of waiting.values()) settle({ message: "Firefox has gone" });
  });
  return (name, parameters = {}) =>
    new Promise((resolve, reject) => {
      waiting.set(++sent, (error, result) => (error ? reject(new Error(error.message)) : resolve(result?.value)));
      const text = JSON.stringify([0, sent, `WebDriver:${name}`, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
    });
}

export async function firefox(profile: string): Promise<Session> {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await writeFile(join(profile, "user.js"), lines.join(""));
  const path = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
  const browser = run(path, ["--headless", "--marionette", "--no-remote", "--profile", profile]);
  const socket = await browser.whenReady(async () => {
    const port = Number.parseInt(await readFile(join(profile, "MarionetteActivePort"), "utf8"), 10);
    const socket = connect({ host: "127.0.0.1", port, noDelay: true });
    await once(socket, "connect");
    return socket;
  });
  const ask = converse(socket);
  await ask("NewSession");
  return { send: (command, parameters) => ask(COMMANDS[command], parameters), close: browser.stop };
}
