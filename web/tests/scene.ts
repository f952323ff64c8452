/** Plays a scene of tests/e2e/scenes.py: the real binary beside the stand-in for GitHub. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root } from "./daemon";

export interface Scene {
  url: string;
  token: string;
  /** Plays on to the scene's next `yield`, and gives its value. */
  next: <T>() => Promise<T>;
  stop: () => Promise<void>;
}

export async function startScene(name: string): Promise<Scene> {
  // Debian's own, as for the end-to-end tests.
  const child = spawn("/usr/bin/python3", ["-B", join(root, "tests/e2e/scenes.py"), name], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const read = async <T>() => {
    const line = await lines.next();
    if (line.done) throw new Error(`the scene ${name} broke off`);
    return JSON.parse(line.value) as T;
  };
  return {
    ...(await read<{ url: string; token: string }>()),
    next() {
      child.stdin.write("\n");
      return read();
    },
    async stop() {
      child.stdin.end();
      await exited;
      if (child.exitCode !== 0) throw new Error(`the scene ${name} failed`);
    },
  };
}
