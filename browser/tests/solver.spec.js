import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { target, thieves } from "../support/server.js";

const checksum = ({ verdict, moves }) =>
  ({ unknown: 0, unwinnable: -1 })[verdict] ?? [...Buffer.from(moves.join(""))].reduce((sum, byte) => (31 * sum + byte) % 10_000_019, 1);

test("the solver gives the same answers in WebAssembly as natively", async ({ page }) => {
  const nodes = 150_000;
  const rows = thieves(["survey", "--deals", "100000..100023", "--nodes", `${nodes}`, "--memory", "16MiB"]).trim().split("\n").map(JSON.parse);
  expect(new Set(rows.map((row) => row.verdict)).size).toBe(3);
  const module = readFileSync(join(target, "wasm32-unknown-unknown/release/examples/portable.wasm"), "base64");
  const answers = await page.evaluate(async ([module, deals, nodes]) => {
    const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(module), (byte) => byte.charCodeAt(0)));
    // The command keeps 6 MiB of its cap for itself.
    return deals.map((deal) => instance.exports.solve(deal, nodes, 10 << 20));
  }, [module, rows.map((row) => Number(row.deal)), nodes]);
  expect(answers).toEqual(rows.map(checksum));
});
