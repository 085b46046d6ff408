// The page's size and speed, in Chromium with the CPU slowed four times.
// `desktop`, `phone` or `busy` as an argument measures that case alone, `size` only the size, and
// `network` only the first load. `against BINARY` plays by turns with another build.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { dealLink, laidOut, wins } from "../support/games.js";
import { release, startGame, startStaticHost } from "../support/server.js";
import { Table } from "../support/table.js";
import { percentile, spread } from "./spread.js";

const screens = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};
// A fast player's pace. Without it, drawing in software piles up and takes both cores.
const PAUSE_BETWEEN_MOVES = 250;
const FAST_4G = { offline: false, latency: 165, downloadThroughput: (9e6 / 8) * 0.9, uploadThroughput: (1.5e6 / 8) * 0.9 };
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

async function slowTable(screen, link, url = game.url) {
  const page = await (await browser.newContext(screen)).newPage();
  await page.addInitScript(instrument);
  // Chromium is still busy setting up the profile.
  await page.waitForTimeout(1500);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const table = new Table(page, url);
  await page.goto(url + link, { waitUntil: "commit" });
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

/** From an empty cache until a move has been made, at full speed on the network that DevTools calls Fast 4G. */
async function overNetwork(name, url) {
  const times = [];
  for (let visit = 0; visit < 9; visit++) {
    const page = await (await browser.newContext(screens.phone)).newPage();
    await page.addInitScript(instrument);
    await page.waitForTimeout(1500);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", FAST_4G);
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction(() => window.playable);
    times.push(await page.evaluate(async () => {
      await window.playable;
      document.querySelector("[data-pile=stock]").click();
      if (!document.querySelector("[data-in=waste]")) throw new Error("no card was turned");
      return performance.now();
    }));
    await page.context().close();
  }
  console.log(`the first move on Fast 4G, ${name}: ${spread(times)}`);
}

/** Runs in the page: gives a worker a search that it will not finish. */
function keepWorkerBusy() {
  window.busy = new Worker(document.querySelector("meta[name=worker]").content, { type: "module" });
  window.busy.postMessage([1, 1, JSON.stringify({ Verdict: ["deal: 3", 1e12] })]);
}

/** Returns the time within which 95% of moves were handled. */
async function wholeGame(name, screen, { isBusy, url } = {}) {
  const table = await slowTable(screen, dealLink(2), url);
  const { page } = table;
  if (isBusy) await page.evaluate(keepWorkerBusy);
  const [moves, pickUps, frames] = [[], [], []];
  for (const move of wins[2]) {
    const [from, to] = await table.centres(...move.split("-"));
    await page.mouse.move(from.x, from.y);
    await page.waitForTimeout(PAUSE_BETWEEN_MOVES);
    const press = await cost(page, () => page.mouse.down());
    for (let step = 1; to && step <= 3; step++) {
      frames.push(await cost(page, () => page.mouse.move(from.x + ((to.x - from.x) * step) / 3, from.y + ((to.y - from.y) * step) / 3)));
    }
    const release = await cost(page, () => page.mouse.up());
    // A card of the stock turns with the press or with the release, depending on the build.
    moves.push(to || release.handled > press.handled ? release : press);
    if (to) pickUps.push(press);
  }
  await page.getByText("You won!").waitFor();
  console.log(`${name}, moves: ${summary(moves)}\n${name}, presses: ${summary(pickUps)}\n${name}, drag frames: ${summary(frames)}`);
  await page.context().close();
  return percentile(moves.map((move) => move.handled), 0.95);
}

async function against(binary) {
  const other = await startGame(binary);
  for (const [name, screen] of Object.entries(screens)) {
    const [theirs, ours] = [await wholeGame(`${name}, the other build`, screen, { url: other.url }), await wholeGame(name, screen)];
    console.log(`${name}: 95% of moves take ${((100 * ours) / theirs).toFixed(0)}% of the other build's time`);
  }
  other.stop();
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
  if (chosen === "against") await against(process.argv[3]);
  if ((chosen ?? "network") === "network") {
    const host = await startStaticHost({ compresses: true });
    await overNetwork("from a host that gzips", host.url);
    await overNetwork("from `thieves play`, which does not", game.url);
    host.stop();
  }
  for (const [name, screen] of Object.entries(screens).filter(([name]) => (chosen ?? name) === name)) {
    await loading(name, screen);
    await wholeGame(name, screen);
  }
  if ((chosen ?? "busy") === "busy") await wholeGame("desktop with the worker busy", screens.desktop, { isBusy: true });
  for (const length of chosen ? [] : [10, 10_000]) await longGame(length);
} finally {
  await browser.close();
  game.stop();
}
