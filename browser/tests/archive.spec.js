import { expect, test } from "../support/fixtures.js";
import { dealLink } from "../support/games.js";
import { exportOf, games, localStorageOf } from "../support/history.js";
import { startWithProfile } from "../support/killing.js";

const localGames = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("thieves.game.")).length);

test("the first release's games move to the archive, through two tabs and a reload", async ({ table, secondTab, page }) => {
  await page.goto(`${table.url}icon.svg`);
  await page.evaluate((entries) => entries.forEach((entry) => localStorage.setItem(...entry)), localStorageOf(games(300)));
  await Promise.all([table.open(), secondTab.open()]);
  await expect.poll(() => localGames(page)).toBeLessThan(300);
  await table.reload();
  await expect.poll(() => localGames(page), { timeout: 30_000 }).toBe(1);
  for (const tab of [secondTab, table]) {
    // Chromium slows a tab that is behind another.
    await tab.page.bringToFront();
    await tab.press("Statistics");
    // The open dialog catches up with the last games that the other tab filed.
    await expect(tab.dialog.locator(".figures").first()).toHaveText(/^Played300Won30Win rate/);
  }
  await page.getByRole("button", { name: /Deal 100295/ }).click();
  await expect(page.locator(".deal")).toHaveText("Deal 100295");
});

test("an import shows its progress and is all there after a reload", async ({ table, page }) => {
  await table.open();
  await table.press("Statistics");
  await page.getByLabel("Import").setInputFiles({ name: "many.json", mimeType: "application/json", buffer: Buffer.from(exportOf(games(6000))) });
  await expect(table.dialog).toContainText(/games: \d+ of 6000/);
  await expect(table.dialog).toContainText("Imported 6000 games", { timeout: 60_000 });
  await table.reload();
  expect(await table.statistics()).toMatchObject({ Played: "6000", Won: "600" });
});

test("an import that does not fit is refused whole", async ({ table, page, context }) => {
  await page.goto(`${table.url}icon.svg`);
  await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", { origin: new URL(table.url).origin, quotaSize: 300_000 });
  await table.open();
  await table.press("Statistics");
  await page.getByLabel("Import").setInputFiles({ name: "many.json", mimeType: "application/json", buffer: Buffer.from(exportOf(games(2000))) });
  await expect(table.dialog).toContainText("Nothing was imported: this browser's storage is full", { timeout: 60_000 });
  await table.reload();
  expect(await table.statistics()).toMatchObject({ Played: "0" });
});

test("a killed browser keeps its game", async ({ game }, { outputDir }) => {
  const first = await startWithProfile(outputDir, game.url);
  await first.table.open(dealLink(2));
  await first.table.play(Array(20).fill("s"));
  await first.table.page.waitForTimeout(2000);
  await first.kill();
  const { table, kill } = await startWithProfile(outputDir, game.url);
  await table.open();
  expect(await table.moves()).toBe(20);
  await kill();
});

test("a browser that may clear its storage is told of, with a way to export", async ({ table, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await table.open(dealLink(2));
  for (let played = 0; played < 3; played++) {
    await table.play("s");
    await table.press("New game", "Any shuffle");
  }
  await expect(table.warning).toContainText("may clear your games");
  await table.press("Export…");
  await expect(table.button("Export")).toBeVisible();
});

test("Statistics says when the database has been deleted, and when it will not open", async ({ table, page }) => {
  await table.open();
  await table.press("Statistics");
  await page.getByLabel("Import").setInputFiles({ name: "some.json", mimeType: "application/json", buffer: Buffer.from(exportOf(games(20))) });
  await expect(table.dialog).toContainText("Imported 20 games");
  await expect(table.dialog).not.toContainText("cannot be read");
  await table.press("Close");
  await page.evaluate(() => new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("thieves"), { onsuccess })));
  await table.press("Statistics");
  await expect(table.dialog).toContainText("Some older games cannot be read");
  await page.addInitScript(() => (indexedDB.open = () => {
    throw new DOMException("denied", "SecurityError");
  }));
  await table.reload();
  await table.press("Statistics");
  await expect(table.dialog).toContainText("does not let Thieves use its database");
});

test("an installed iPhone app that may not share its export says so, and shares it at the next press", async ({ table, page }) => {
  await page.addInitScript(() => {
    let presses = 0;
    const share = async ({ files }) => {
      if (presses++ === 0) throw new DOMException("no gesture", "NotAllowedError");
      document.title = files[0].name;
    };
    Object.defineProperties(navigator, { standalone: { value: true }, maxTouchPoints: { value: 5 }, share: { value: share } });
  });
  await table.open();
  await table.press("Statistics", "Export");
  await expect(table.dialog).toContainText("Nothing was exported");
  await table.press("Export");
  await expect(table.dialog).toContainText("Exported 0 games");
  await expect(page).toHaveTitle("thieves-export.json");
});

test("the name over the figures follows an imported game of another kind", async ({ table, page }) => {
  const [, { game, journal }] = games(2);
  const lucas = { game: { ...game, start: "game: lucas\ndeal: 2", moves: 1 }, journal: journal.slice(0, 2) };
  await table.open();
  await table.press("Statistics");
  await page.getByLabel("Import").setInputFiles({ name: "one.json", mimeType: "application/json", buffer: Buffer.from(exportOf([lucas])) });
  await expect(table.dialog.locator(".figures").first()).toHaveText(/^Played1Won/);
  await expect(table.dialog.getByLabel("Game", { exact: true })).toHaveValue("lucas");
});
