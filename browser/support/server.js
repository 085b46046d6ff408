// The release binary, and the servers that tests put around it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
const binary = join(target, "release/thieves");

export const thieves = (args, input) => execFileSync(binary, args, { input, encoding: "utf8" });

export async function startGame() {
  const server = spawn(binary, ["play", "--port", "0", "--no-open"]);
  const [line] = await once(server.stdout, "data");
  return { url: String(line).match(/http\S+/)[0], stop: () => server.kill() };
}

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** An export on a plain static host, under a sub-path. */
export async function startStaticHost() {
  const dir = mkdtempSync(join(tmpdir(), "thieves-"));
  thieves(["export", dir]);
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://host").pathname.match(/^\/games\/thieves\/([\w.-]*)$/)?.[1];
    try {
      const file = join(dir, name === "" ? "index.html" : name);
      const body = readFileSync(file);
      response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close().closeAllConnections();
    rmSync(dir, { recursive: true, force: true });
  };
  return { url: `http://127.0.0.1:${server.address().port}/games/thieves/`, dir, stop };
}
