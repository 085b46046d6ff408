// WebAssembly and the native command must agree to the move.
import { expect, test } from "../support/fixtures.js";
import { thieves } from "../support/server.js";
import { unpacked, askWorker, sameMemory } from "../support/worker.js";

const survey = (...args) => thieves(["survey", ...args]).trim().split("\n").map(JSON.parse);
const cards = (row) => `game: ${row.game}\ndeal: ${row.deal}`;
/** One for each network. */
const games = ["forty-thieves", "forty-and-eight", "streets", "number-ten", "indian", "spider", "spider-two-suits", "spider-one-suit", "beleaguered-castle", "crescent"];

test("the solver gives the same answers in WebAssembly as natively", async ({ table, page }) => {
  // With room to shorten each win to the end, and the deal of a quick proof.
  const deals = [["forty-thieves", "100001..100004"], ["forty-thieves", "393"], ...games.slice(1).map((game) => [game, "100000"])];
  const rows = deals.flatMap(([game, deals]) => survey("--game", game, "--deals", deals, "--nodes", "600000", ...sameMemory));
  expect(new Set(rows.map((row) => row.verdict)).size).toBe(3);
  await table.open();
  const answers = await page.evaluate(askWorker, rows.map((row) => ({ Line: [cards(row), 600_000] })));
  expect(answers.map(({ answer }) => unpacked(answer))).toEqual(rows.map(({ verdict, moves }) => ({ verdict, moves })));
});

test("the hints win in the same number of moves in WebAssembly as natively", async ({ table, page }) => {
  const firstWin = (game) => survey("--game", game, "--deals", "100000..100005", "--player", "hints").find((row) => row.verdict === "winnable");
  const rows = games.map(firstWin);
  await table.open();
  const answers = await page.evaluate(askWorker, rows.map((row) => ({ Par: cards(row) })));
  expect(answers.map(({ answer }) => unpacked(answer))).toEqual(rows.map((row) => row.moves.length));
});
