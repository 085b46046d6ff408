// Storage at scale, in Chromium at full speed with a profile on disk.
// `size` or `kills` as an argument measures that part alone.
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dealLink } from "../support/games.js";
import { exportOf, games } from "../support/history.js";
import { startWithProfile } from "../support/killing.js";
import { startGame } from "../support/server.js";
import { spread } from "./spread.js";

const [GAMES, KILLS] = [50_000, 50];
const [game, dir] = [await startGame(), mkdtempSync(join(tmpdir(), "thieves-"))];

/** Runs in the page. */
function instrument() {
  const shown = (selector) => new Promise((done) => new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  }).observe(document, { childList: true, subtree: true }));
  Object.assign(window, { shown, playable: shown("[data-card]"), longestTask: 0 });
  new PerformanceObserver((list) => (window.longestTask = Math.max(window.longestTask, ...list.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
  addEventListener("keydown", () => (window.began = performance.now()), true);
  addEventListener("keydown", () => (window.handled = document.body.getBoundingClientRect() && performance.now() - window.began));
}

async function timings(table, name) {
  const { page } = table;
  const [loads, moves, openings] = [[], [], []];
  for (let visit = 0; visit < 9; visit++) {
    await page.goto("about:blank");
    await page.goto(game.url + dealLink(500 + visit), { waitUntil: "commit" });
    await page.waitForTimeout(1200);
    loads.push(await page.evaluate(() => window.playable));
    for (let move = 0; move < 6; move++) {
      await table.play("s", "keys");
      moves.push(await page.evaluate(() => window.handled));
      await page.waitForTimeout(200);
    }
    openings.push(await page.evaluate(async () => {
      const [shown, began] = [window.shown("dialog .figures"), performance.now()];
      document.querySelector(".tool.statistics").click();
      return (await shown) - began;
    }));
  }
  console.log(`${name}:\n  a load: ${spread(loads)}\n  a move: ${spread(moves)}\n  Statistics: ${spread(openings)}`);
}

async function size() {
  const { table, kill } = await startWithProfile(join(dir, "size"), game.url);
  const [{ page }, file] = [table, join(dir, "export.json")];
  writeFileSync(file, exportOf(games(GAMES)));
  await page.addInitScript(instrument);
  await timings(table, "with an empty store");
  await page.evaluate(() => (window.longestTask = 0));
  const began = Date.now();
  await page.getByLabel("Import").setInputFiles(file);
  await page.getByText(`Imported ${GAMES} games`).waitFor({ timeout: 600_000 });
  console.log(`importing ${(statSync(file).size / 1e6).toFixed(0)} MB: ${(Date.now() - began) / 1000} s, longest freeze ${await page.evaluate(() => window.longestTask)} ms`);
  await timings(table, `with ${GAMES} games`);
  await table.press("Close");
  console.log(`played, after a reload: ${(await table.statistics()).Played}`);
  await kill();
}

/** Plays at ten moves a second, kills the browser straight after a move, and sees how old the first lost move was. */
async function kills() {
  let [times, oldest, most] = [[], 0, 0];
  for (let round = 0; round <= KILLS; round++) {
    const { table, kill } = await startWithProfile(join(dir, "kills"), game.url);
    await table.open();
    const kept = await table.moves();
    if (kept < times.length) [oldest, most] = [Math.max(oldest, times.killed - times[kept]), Math.max(most, times.length - kept)];
    await table.open(dealLink(1000 + round));
    times = [];
    for (let move = 0; move < 15 + (round % 10); move++) {
      await table.page.waitForTimeout(100);
      times.push(Date.now());
      await table.play("s", "keys");
    }
    times.killed = Date.now();
    await kill();
  }
  console.log(`in ${KILLS} kills, at most ${most} moves were lost, the oldest made ${oldest} ms before`);
}

try {
  for (const part of [size, kills].filter(({ name }) => (process.argv[2] ?? name) === name)) await part();
} finally {
  game.stop();
  rmSync(dir, { recursive: true, force: true });
}
