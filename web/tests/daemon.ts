/** Runs the real binary on loopback, in an empty folder and with no way to GitHub. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export interface Daemon {
  url: string;
  upload: (log: string, query: Record<string, string>) => Promise<void>;
  stop: () => Promise<void>;
}

export async function startDaemon(flags: string[], variables: Record<string, string> = {}): Promise<Daemon> {
  const home = await mkdtemp(join(tmpdir(), "redherring-web-"));
  const noGitHub = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(noGitHub, "listening");
  const { port } = noGitHub.address() as AddressInfo;
  const binary = process.env.REDHERRING_BINARY ?? join(root, "build/redherring");
  const listen = flags.includes("--listen") ? [] : ["--listen", "127.0.0.1:0"];
  const child = spawn(binary, ["serve", ...listen, ...flags], {
    env: { HOME: home, TMPDIR: home, GITHUB_API_URL: `http://127.0.0.1:${port}`, ...variables },
  });
  const exited = once(child, "exit");

  const url = await new Promise<string>((resolve, reject) => {
    let output = "";
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const address = /listening on (http:\S+)\s/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    exited.then(() => reject(new Error(`the daemon exited: ${output}`)), reject);
  });

  return {
    url,
    async upload(log, query) {
      const search = new URLSearchParams(query).toString();
      const response = await fetch(`${url}/api/v1/logs?${search}`, { method: "POST", body: log });
      if (response.status !== 201) throw new Error(await response.text());
    },
    async stop() {
      child.kill();
      await exited;
      noGitHub.close();
      await rm(home, { recursive: true, force: true });
    },
  };
}
