// What the drivers of Firefox and WebKit have in common.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

/** The W3C WebDriver commands that the flows need. */
export type Command = "navigate" | "execute" | "act" | "resize" | "screenshot";

export interface Session {
  send(command: Command, parameters?: object): Promise<unknown>;
  close(): Promise<void>;
}

interface Program {
  child: ChildProcess;
  /** Tries until the program is ready for it, and gives up with the program's own words if it has died. */
  whenReady<T>(attempt: () => Promise<T>): Promise<T>;
  stop(): Promise<void>;
}

export function run(path: string, args: string[], env: NodeJS.ProcessEnv = {}): Program {
  const child = spawn(path, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  // A worker that fails to set up must leave nothing running.
  process.once("exit", () => child.kill());
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  return {
    child,
    async whenReady(attempt) {
      for (;;) {
        try {
          return await attempt();
        } catch (cause) {
          if (child.exitCode !== null || child.signalCode) throw new Error(`${path} stopped:\n${log}`, { cause });
          await new Promise((again) => setTimeout(again, 50));
        }
      }
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}
