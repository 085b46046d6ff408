// The page's size and speed, in Chromium with the CPU slowed four times.
// `desktop`, `phone` or `busy` as an argument measures that case alone, and `size` only the size.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { dealLink, laidOut, wins } from "../support/games.js";
import { release, startGame } from "../support/server.js";
import { Table } from "../support/table.js";
import { spread } from "./spread.js";

const screens = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};
// A fast player's pace. Without it, drawing in software piles up and takes both cores.
const PAUSE_BETWEEN_MOVES = 250;
const game = await startGame();
const browser = await chromium.launch(launchOptions);

const summary = (costs) => ["script", "handled", "painted"].map((stage) => `\n  ${stage}: ${spread(costs.map((cost) => cost[stage]))}`).join("");

/**
 * Times each input up to three points: the end of its script; handled, which adds style and layout;
 * and painted, which adds the main thread's part of the next frame but not the idle wait for it.
 */
function instrument() {
  let began;
  for (const type of ["pointerdown", "pointermove", "pointerup", "keydown"]) {
    addEventListener(type, () => (began = performance.now()), true);
    addEventListener(type, (event) => {
      if (type === "pointermove" && !event.buttons) return;
      const script = performance.now() - began;
      document.body.getBoundingClientRect();
      const handled = performance.now() - began;
      window.framed = new Promise((done) => requestAnimationFrame(() => {
        const frameBegan = performance.now();
        scheduler.postTask(() => done({ script, handled, painted: handled + performance.now() - frameBegan }), { priority: "user-blocking" });
      }));
    });
  }
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-card]")) return;
    observer.disconnect();
    window.playable = new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  }).observe(document, { childList: true, subtree: true });
}

async function slowTable(screen, link) {
  const page = await (await browser.newContext(screen)).newPage();
  await page.addInitScript(instrument);
  // Chromium is still busy setting up the profile.
  await page.waitForTimeout(1500);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const table = new Table(page, game.url);
  await page.goto(game.url + link, { waitUntil: "commit" });
  // Asking the page anything while it loads would slow it down.
  await page.waitForTimeout(2500);
  return table;
}

/** The cost of an input's last event, once its frame is drawn. */
async function cost(page, input) {
  await input();
  return page.evaluate(() => window.framed);
}

async function size() {
  const table = await slowTable(screens.desktop, "");
  const urls = await table.page.evaluate(() => window.playable.then((playable) => [location.href, ...performance.getEntriesByType("resource").filter((entry) => entry.responseEnd < playable).map((entry) => entry.name)]));
  const gzipped = async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length;
  const total = async (list) => `${((await Promise.all(list.map(gzipped))).reduce((a, b) => a + b) / 1000).toFixed(1)} KB gzipped`;
  const files = Object.keys(release());
  console.log(`before the first move: ${await total(urls)}; in all: ${await total(files.map((name) => game.url + name))}`);
  await table.page.context().close();
}

async function loading(name, screen) {
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const { page } = await slowTable(screen, "");
    times.push(await page.evaluate(() => window.playable));
    await page.context().close();
  }
  console.log(`${name}, first visit until playable: ${spread(times)}`);
}

/** Runs in the page: gives a worker a search that it will not finish. */
function keepWorkerBusy() {
  window.busy = new Worker(document.querySelector("meta[name=worker]").content, { type: "module" });
  window.busy.postMessage([1, 1, "verdict 1000000000000\ndeal: 3"]);
}

async function wholeGame(name, screen, isBusy) {
  const table = await slowTable(screen, dealLink(2));
  const { page } = table;
  if (isBusy) await page.evaluate(keepWorkerBusy);
  const [moves, pickUps, frames] = [[], [], []];
  for (const move of wins[2]) {
    const [from, to] = await table.centres(...move.split("-"));
    await page.mouse.move(from.x, from.y);
    await page.waitForTimeout(PAUSE_BETWEEN_MOVES);
    (to ? pickUps : moves).push(await cost(page, () => page.mouse.down()));
    for (let step = 1; to && step <= 3; step++) {
      frames.push(await cost(page, () => page.mouse.move(from.x + ((to.x - from.x) * step) / 3, from.y + ((to.y - from.y) * step) / 3)));
    }
    const release = await cost(page, () => page.mouse.up());
    if (to) moves.push(release);
  }
  await page.getByText("You won!").waitFor();
  console.log(`${name}, moves: ${summary(moves)}\n${name}, presses: ${summary(pickUps)}\n${name}, drag frames: ${summary(frames)}`);
  await page.context().close();
}

async function longGame(length) {
  const [there, back] = ["1-2", "2-1"];
  const piles = ["KD 4C 9S 8S", "QH 7D 2C 9S", ...["3", "5", "6", "T"].flatMap((rank) => Array(2).fill([..."CSHD"].map((suit) => rank + suit).join(" ")))];
  const table = await slowTable(screens.desktop, `${laidOut(piles)}&moves=${Array(length / 2).fill([there, back])}`);
  const costs = [];
  for (let round = 0; round < 20; round++) {
    for (const move of [there, back]) {
      await table.page.waitForTimeout(PAUSE_BETWEEN_MOVES);
      costs.push(await cost(table.page, () => table.play(move)));
    }
  }
  if ((await table.moves()) !== length + costs.length) throw new Error("the moves were not made");
  console.log(`a move after ${length} others: ${summary(costs)}`);
  await table.page.context().close();
}

const chosen = process.argv[2];
try {
  await size();
  for (const [name, screen] of Object.entries(screens).filter(([name]) => (chosen ?? name) === name)) {
    await loading(name, screen);
    await wholeGame(name, screen);
  }
  if ((chosen ?? "busy") === "busy") await wholeGame("desktop with the worker busy", screens.desktop, true);
  for (const length of chosen ? [] : [10, 10_000]) await longGame(length);
} finally {
  await browser.close();
  game.stop();
}
