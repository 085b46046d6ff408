// WebAssembly and the native command must agree to the move.
import { expect, test } from "../support/fixtures.js";
import { thieves } from "../support/server.js";
import { askWorker, sameMemory } from "../support/worker.js";

const survey = (...args) => thieves(["survey", ...args]).trim().split("\n").map(JSON.parse);

test("the solver gives the same answers in WebAssembly as natively", async ({ table, page }) => {
  // With room to shorten each win to the end, and the deal of a quick proof.
  const rows = ["100000..100007", "393"].flatMap((deals) => survey("--deals", deals, "--nodes", "600000", ...sameMemory));
  expect(new Set(rows.map((row) => row.verdict)).size).toBe(3);
  await table.open();
  const answers = await page.evaluate(askWorker, rows.map((row) => `line 600000\ndeal: ${row.deal}`));
  expect(answers.map(({ text }) => text)).toEqual(rows.map((row) => [row.verdict, ...row.moves].join(" ")));
});
