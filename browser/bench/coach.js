// How soon hints arrive in the page, and the solver's speed and memory in its worker.
// Games named as arguments are measured in place of the classic one, for their hints and memory.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { dealLink, gameLink, wins } from "../support/games.js";
import { startGame, thieves } from "../support/server.js";
import { Table } from "../support/table.js";
import { asRow, askWorker, sameMemory } from "../support/worker.js";
import { spread } from "./spread.js";

const DEALS = 12;
/** A deal on which the prover fills its memory. */
const UNSETTLED = 3;
const NODES = 1_000_000;
const game = await startGame();
const browser = await chromium.launch(launchOptions);

/** Runs in the page: follows hints to the end, timing each from its key to its light. */
async function followHints() {
  const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const times = [];
  while (!document.querySelector(".victory, .dead-end")) {
    await new Promise((done) => setTimeout(done, 30));
    const began = performance.now();
    const answered = new Promise((done) => {
      const line = document.querySelector(".line");
      new MutationObserver((_, observer) => line.textContent.includes("Looking for") || done(observer.disconnect())).observe(line, { childList: true, characterData: true, subtree: true });
    });
    press("h");
    // At a dead end the line may not change.
    await Promise.race([answered, new Promise((done) => setTimeout(done, 5000))]);
    const to = document.querySelector(".place.hinted")?.dataset;
    if (!to) break;
    times.push(performance.now() - began);
    // The free card and then a pile would take as much of a run as fits, so the lit card is pressed.
    const lit = [...document.querySelectorAll(".card.hinted")].sort((a, b) => a.dataset.index - b.dataset.index)[0];
    lit?.click();
    document.querySelector(`[data-pile="${to.pile}"]`).click();
  }
  return times;
}

async function hints(table, name = "forty-thieves", deals = DEALS) {
  const times = [];
  for (let deal = 1; deal <= deals; deal++) {
    await table.open(gameLink(name, deal));
    times.push(...(await table.page.evaluate(followHints)));
  }
  console.log(`${name}, hints on deals 1 to ${deals}: ${spread(times)}, slowest ${Math.max(...times).toFixed(0)} ms`);
}

/** From the press on Review, in a fresh page. */
async function review(table) {
  const [graphs, decisions] = [[], []];
  for (const [deal, moves] of Object.entries(wins)) {
    await table.page.goto("about:blank");
    await table.open(dealLink(deal, moves));
    await table.press("Coach");
    const began = Date.now();
    await table.press("Review");
    await table.dock.locator(".chance-line").waitFor({ state: "attached" });
    graphs.push(Date.now() - began);
    await table.dock.getByText("your play").waitFor({ timeout: 60_000 });
    decisions.push(Date.now() - began);
  }
  const lengths = Object.values(wins).map((moves) => moves.length);
  console.log(`reviews of ${lengths.join(", ")} moves: the graph ${spread(graphs)}; the decisions ${spread(decisions)}`);
}

async function solver({ page }) {
  const rows = thieves(["survey", "--deals", `1..${DEALS}`, "--nodes", `${NODES}`, "--threads", "1", ...sameMemory]).trim().split("\n").map(JSON.parse);
  const open = rows.filter((row) => row.verdict === "unknown");
  const answers = await page.evaluate(askWorker, open.map((row) => ({ Verdict: [`deal: ${row.deal}`, NODES] })));
  const [native, wasm] = [open.map((row) => row.seconds), answers.map(({ millis }) => millis / 1000)].map((all) => (NODES * all.length) / all.reduce((a, b) => a + b));
  console.log(`nodes a second: ${native.toFixed(0)} natively, ${wasm.toFixed(0)} in the worker (${((100 * wasm) / native).toFixed(0)}%)`);
  await memory(page, "forty-thieves", UNSETTLED, 8 * NODES);
}

async function memory(page, name, deal, nodes, draws = 0) {
  const [{ answer }] = await page.evaluate(askWorker, [{ Verdict: [`game: ${name}\ndeal: ${deal}\nmoves: ${"s ".repeat(draws)}`, nodes] }]);
  const bytes = await page.workers().at(-1).evaluate(() => self.memory.buffer.byteLength);
  console.log(`${name}, the worker's memory after at most ${nodes} nodes: ${(bytes / 1e6).toFixed(0)} MB (${asRow(answer).verdict})`);
}

/** An argument is a game, and may add a deal and the draws after which it is hard to settle, as in `spider:1:4`. */
async function otherGame(table, argument) {
  const [name, unsettled, draws] = argument.split(":");
  await hints(table, name, 2);
  if (unsettled) await memory(table.page, name, unsettled, 4 * NODES, draws);
}

try {
  const table = new Table(await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" }), game.url);
  const others = process.argv.slice(2);
  for (const argument of others) await otherGame(table, argument);
  for (const measure of others.length ? [] : [hints, review, solver]) await measure(table);
} finally {
  await browser.close();
  game.stop();
}
