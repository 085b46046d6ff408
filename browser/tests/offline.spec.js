import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test as base } from "../support/fixtures.js";
import { dealLink } from "../support/games.js";
import { startStaticHost } from "../support/server.js";

const test = base.extend({
  host: async ({ table, page }, use) => {
    const host = await startStaticHost();
    table.url = host.url;
    await table.open(dealLink(2));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(host);
    host.stop();
  },
});

test("after one visit to a sub-path, the game works without its host", async ({ table, host }) => {
  await table.play("s");
  host.stop();
  await table.open("index.html?from=icon");
  await table.play("s");
  expect((await table.cards()).waste).toEqual(["KS", "KH"]);
  expect(await table.page.evaluate(async () => (await fetch("back.svg")).ok)).toBe(true);
});

test("the browser finds it fit to install", async ({ page, context, host }) => {
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await devtools.send("Page.getAppManifest")).manifest.scope).toBe(host.url);
});

test("an update replaces the files and keeps the game", async ({ table, page, host }) => {
  await table.play("s");
  // A request during the handover makes Chromium put the new release off for minutes.
  await table.reload();
  await page.waitForLoadState("networkidle");
  const stamp = readFileSync(join(host.dir, "index.html"), "utf8").match(/\?v=(\w+)/)[1];
  for (const name of readdirSync(host.dir).filter((name) => /\.(js|html)$/.test(name))) {
    const path = join(host.dir, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(stamp, "next").replace("<title>", "<title>Next "));
  }
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`thieves ${host.url} next`]);
  await table.play("s");
  host.stop();
  await table.reload();
  await expect(page).toHaveTitle(/^Next/);
  expect(await table.moves()).toBe(2);
});
