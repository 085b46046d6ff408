import { expect, test as base } from "../support/fixtures.js";
import { dealLink, gameLink } from "../support/games.js";
import { nextRelease, startStaticHost } from "../support/server.js";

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
  expect(await table.page.evaluate(async () => (await fetch("back-keys.svg")).ok)).toBe(true);
});

test("the browser finds it fit to install", async ({ page, context, host }) => {
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await devtools.send("Page.getAppManifest")).manifest.scope).toBe(host.url);
});

const cached = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).length)));

/** Says whether the browser took the host's release. */
async function update(page) {
  // A request during the handover makes Chromium put the new release off for minutes.
  await page.waitForLoadState("networkidle");
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((done) => (installing.onstatechange = done));
    return installing.state === "activated";
  });
}

test("an update leaves an open tab on its own release, and takes over at the next load", async ({ table, page, host }) => {
  await table.reload();
  host.files = nextRelease(host.files);
  expect(await update(page)).toBe(true);
  host.stop();
  await table.play([await table.hint()]);
  await expect(table.warning).toBeHidden();
  await table.reload();
  await expect(page.locator("meta[name=worker]")).toHaveAttribute("content", /v=next/);
  await table.play([await table.hint()]);
  await expect(table.warning).toBeHidden();
  expect([await table.moves(), await table.statistics()]).toMatchObject([2, { Played: "1" }]);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`thieves ${host.url} next`]);
});

test("an update from a release that kept no words can start offline", async ({ table, page, host }) => {
  await table.press("Settings", "Close");
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await Promise.all((await cache.keys()).filter(({ url }) => url.includes(".words")).map((request) => cache.delete(request)));
  });
  host.files = nextRelease(host.files);
  expect(await update(page)).toBe(true);
  host.stop();
  await table.reload();
  await table.press("How to play");
  await expect(table.dialog).toContainText("The rules of Forty Thieves");
});

const networksHeld = (page) => page.evaluate(async () => (await (await caches.open((await caches.keys()).at(-1))).keys()).flatMap(({ url }) => url.match(/[\w-]+(?=\.net\?)/) ?? []).sort());

test("a game's networks are fetched when it is first played, and kept through an update", async ({ table, page, host }) => {
  const classic = ["in-suit", "in-suit-deep"];
  expect(await networksHeld(page)).toEqual(classic);
  await table.open(gameLink("spider", 2));
  await table.hint();
  await expect.poll(() => networksHeld(page)).toEqual([...classic, "spider-four", "spider-four-deep"]);
  host.files = nextRelease(host.files);
  expect(await update(page)).toBe(true);
  host.stop();
  await table.reload();
  await table.play([await table.hint()]);
  await expect(table.warning).toBeHidden();
  await table.open(gameLink("indian", 2));
  await table.hint();
  await expect(table.warning).toContainText("it needs a connection the first time that it plays this game");
  await table.play([await table.hint()]);
  expect(await table.moves()).toBe(1);
});

test("an installed app stores every game's networks", async ({ table, page, host }) => {
  await page.addInitScript(() => {
    const match = matchMedia.bind(window);
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
  });
  await table.reload();
  const all = Object.keys(host.files).flatMap((name) => name.match(/.*(?=\.net$)/) ?? []);
  await expect.poll(() => networksHeld(page)).toEqual(all.sort());
});

test("a half-uploaded release is not cached", async ({ table, page, host }) => {
  const [old, next] = [host.files, nextRelease(host.files)];
  await table.reload();
  for (const late of ["coach.wasm", "index.html"]) {
    host.files = { ...next, [late]: old[late] };
    expect(await update(page), late).toBe(false);
  }
  host.stop();
  await table.reload();
  await expect(page.locator("meta[name=worker]")).not.toHaveAttribute("content", /v=next/);
});

test("an emptied cache refills at the next visit", async ({ table, page, host }) => {
  const whole = await cached(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await table.reload();
  await expect.poll(() => cached(page)).toEqual(whole);
  host.stop();
  await table.reload();
  await table.hint();
  await expect(table.warning).toBeHidden();
});
