// How soon hints arrive in the page, and the solver's speed and memory in its worker.
// Games named as arguments are measured in place of the classic one, for their hints and memory.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { dealLink, gameLink, wins } from "../support/games.js";
import { startGame, thieves } from "../support/server.js";
import { Table } from "../support/table.js";
import { answerKinds, unpacked, askWorker, sameMemory } from "../support/worker.js";
import { spread } from "./spread.js";

const DEALS = 12;
const HINTED_DEALS = 3;
/** A deal on which the prover fills its memory. */
const UNSETTLED = 3;
const NODES = 1_000_000;
const game = await startGame();
const browser = await chromium.launch(launchOptions);

/** Runs in the page. A pause ends early once the worker has thought ahead, since it then does no more. */
function listenToWorker(kinds) {
  const [post, waiting] = [Worker.prototype.postMessage, {}];
  window.answerTo = (kind) => new Promise((done) => (waiting[kind] = done));
  window.pause = () => Promise.race([window.answerTo("Ready"), new Promise((done) => setTimeout(done, 1000))]);
  Worker.prototype.postMessage = function (message) {
    this.onmessage = ({ data }) => waiting[kinds[data[1]?.[0]]]?.();
    post.call(this, message);
  };
}

/** Runs in the page: follows hints to the end, timing each from its key to its light. */
async function followHints() {
  const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const times = [];
  while (!document.querySelector(".victory, .dead-end")) {
    await window.pause();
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

/** From the press on Review until its chances and decisions are shown. The proofs may go on. */
async function timeReview(table) {
  await table.press("Coach");
  return table.dialog.getByRole("button", { name: "Review", exact: true }).evaluate(async (button) => {
    const began = performance.now();
    button.click();
    await window.answerTo("Review");
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
  });
}

async function hints(table, name = "forty-thieves", deals = HINTED_DEALS) {
  const [times, reviews] = [[], []];
  for (let deal = 1; deal <= deals; deal++) {
    await table.open(gameLink(name, deal));
    times.push(...(await table.page.evaluate(followHints)));
    reviews.push(await timeReview(table));
  }
  console.log(`${name}, ${times.length} hints on deals 1 to ${deals}: ${spread(times)}, slowest ${Math.max(...times).toFixed(0)} ms; their reviews ${spread(reviews)}`);
}

/** The solver's wins, which often leave the hints' plans: played at three moves a second, and then opened afresh. */
async function review(table) {
  const [played, opened] = [[], []];
  for (const [deal, moves] of Object.entries(wins).slice(0, 2)) {
    await table.open(dealLink(deal, moves.slice(0, 1)));
    for (const move of moves.slice(1, -20)) {
      await table.play([move], "keys");
      await table.page.waitForTimeout(330);
    }
    played.push(await timeReview(table));
    await table.reload();
    opened.push(await timeReview(table));
  }
  console.log(`reviews of the solver's lines: just played ${spread(played)}; after a reload ${spread(opened)}`);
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
  console.log(`${name}, the worker's memory after at most ${nodes} nodes: ${(bytes / 1e6).toFixed(0)} MB (${unpacked(answer).verdict})`);
}

/** An argument is a game, and may add a deal and the draws after which it is hard to settle, as in `spider:1:4`. */
async function otherGame(table, argument) {
  const [name, unsettled, draws] = argument.split(":");
  await hints(table, name, 1);
  if (unsettled) await memory(table.page, name, unsettled, 4 * NODES, draws);
}

try {
  const table = new Table(await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" }), game.url);
  await table.page.addInitScript(listenToWorker, answerKinds);
  const others = process.argv.slice(2);
  for (const argument of others) await otherGame(table, argument);
  for (const measure of others.length ? [] : [hints, review, solver]) await measure(table);
} finally {
  await browser.close();
  game.stop();
}
