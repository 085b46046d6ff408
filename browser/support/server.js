// The binary, and the servers that tests put around it.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
const binary = join(target, process.env.THIEVES_PROFILE ?? "release", "thieves");

export const thieves = (args, input) => execFileSync(binary, args, { input, encoding: "utf8" });

export async function startGame(command = binary) {
  const server = spawn(command, ["play", "--port", "0", "--no-open"]);
  const [line] = await once(server.stdout, "data");
  return { url: String(line).match(/http\S+/)[0], stop: () => server.kill() };
}

/** The files of an export, by name. */
export function release() {
  const dir = mkdtempSync(join(tmpdir(), "thieves-"));
  thieves(["export", dir]);
  const files = Object.fromEntries(readdirSync(dir).map((name) => [name, readFileSync(join(dir, name))]));
  rmSync(dir, { recursive: true });
  return files;
}

/** A release in which every module and script differs, with the stamp and hashes that the build would give it. */
export function nextRelease(files) {
  const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");
  const changes = [[String(files["index.html"]).match(/\?v=(\w+)/)[1], "next"]];
  const emptyCustomSection = Buffer.from([0, 1, 0]);
  // Each file holds the hashes of those before it.
  const order = (name) => [/wasm$/, /^(?!sw).*js$/, /html$/, /^sw/].findIndex((kind) => kind.test(name));
  const next = { ...files };
  for (const name of Object.keys(files).filter((name) => order(name) >= 0).sort((a, b) => order(a) - order(b))) {
    const changed = () => `${changes.reduce((text, change) => text.replaceAll(...change), String(files[name]))}\n`;
    next[name] = name.endsWith(".wasm") ? Buffer.concat([files[name], emptyCustomSection]) : Buffer.from(changed());
    changes.push([hash(files[name]), hash(next[name])]);
  }
  return next;
}

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** An export on a plain static host, under a sub-path. Its `files` may be replaced. */
export async function startStaticHost({ compresses } = {}) {
  const host = { files: release() };
  if (compresses) host.files = Object.fromEntries(Object.entries(host.files).map(([name, bytes]) => [name, gzipSync(bytes)]));
  const encoding = compresses ? { "content-encoding": "gzip" } : {};
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://host").pathname.match(/^\/games\/thieves\/([\w.-]*)$/)?.[1];
    const file = name === "" ? "index.html" : name;
    if (!host.files[file]) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream", ...encoding }).end(host.files[file]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/games/thieves/`, stop: () => server.close().closeAllConnections() });
}
