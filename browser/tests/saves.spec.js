import { readFileSync } from "node:fs";
import { archivedGames } from "../support/archive.js";
import { expect, test } from "../support/fixtures.js";
import { dealLink } from "../support/games.js";
import { Table } from "../support/table.js";

const stored = (page) => page.evaluate(() => Object.values(localStorage));

test("a first visit is ready to play, and its deal survives a reload", async ({ table }) => {
  await table.open();
  await expect(table.dialog).toHaveCount(0);
  const cards = await table.cards();
  expect(cards.stock).toEqual(Array(64).fill("?"));
  await table.reload();
  expect(await table.cards()).toEqual(cards);
});

test("a new game loses the old one, which Undo or the list brings back", async ({ table, page }) => {
  await table.open(dealLink(2));
  await table.play("s s");
  await table.press("New game", "Any shuffle");
  await table.reload();
  await table.press("Undo");
  expect((await table.cards()).waste).toEqual(["KS", "KH"]);

  await table.press("New game");
  await page.getByLabel("choose a deal by number").fill("<b>7</b>");
  await table.press("Play");
  await expect(table.dialog).toContainText('"<b>7</b>" is not a deal number');
  await page.getByLabel("choose a deal by number").fill("7");
  await table.press("Play");
  await expect(page.locator(".deal")).toHaveText("Deal 7");
  await table.press("Statistics");
  await page.getByRole("button", { name: /Deal 2.*Lost/ }).click();
  expect((await table.cards()).waste).toEqual(["KS", "KH"]);
  expect(await table.statistics()).toMatchObject({ Played: "1", Won: "0" });
});

test("a link keeps the game in progress reachable", async ({ table }) => {
  await table.open(dealLink(2));
  await table.play("s");
  await table.open(dealLink(7, ["2-6"]));
  await table.press("Back to deal 2");
  await table.reload();
  expect((await table.cards()).waste).toEqual(["KS"]);
});

test("a bad link says what is wrong, as text, and leaves the game alone", async ({ table }) => {
  await table.open(dealLink(2, ["s"]));
  for (const [link, cause] of [
    ["#deal=2&moves=s,w-f", "move 2 (w-f): the king of spades cannot go home"],
    ["#deal=<img src=x>", '"<img src=x>" is not a deal number'],
  ]) {
    await table.open(link);
    await expect(table.warning).toContainText(cause);
    expect((await table.cards()).waste).toEqual(["KS"]);
  }
});

test("sharing from loopback gives the deal number and a link that opens the game", async ({ table, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open(dealLink(2));
  await table.play("2-1 s");
  await table.press("Share", "Copy link to the game so far");
  await expect(table.dialog).toContainText(/These links are local.*deal number, 2.*Copied/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${table.url}#deal=2&moves=2-1,s`);
});

test("two tabs on one game follow each other", async ({ table, secondTab }) => {
  await table.open(dealLink(2));
  await secondTab.open();
  await table.play("s");
  await expect(secondTab.card("waste", 0)).toHaveAttribute("data-card", "KS");
  await secondTab.play("s");
  await expect(table.card("waste", 1)).toHaveAttribute("data-card", "KH");
});

for (const [fault, from, to, cause] of [["damaged", "2-1 ", "2-", "is damaged"], ["newer", '"version":1', '"version":99', "newer version"]]) {
  test(`a ${fault} save is set aside with a message`, async ({ table, page }) => {
    await table.open(dealLink(2));
    await table.play("2-1");
    await page.goto(`${table.url}icon.svg`);
    await page.evaluate(([from, to]) => {
      for (const [key, value] of Object.entries(localStorage)) localStorage.setItem(key, value.replace(from, to));
    }, [from, to]);
    const spoilt = (await stored(page)).filter((value) => value.includes(to));
    await table.open();
    await expect(table.warning).toContainText(cause);
    await table.play("s");
    expect(spoilt.length).toBeGreaterThan(0);
    expect(await stored(page)).toEqual(expect.arrayContaining(spoilt));
  });
}

test("with local storage full, the archive keeps the game", async ({ table, page }) => {
  await table.open(dealLink(2));
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Too much: try half.
      }
    }
  });
  await table.play("s s");
  expect(await table.statistics()).toMatchObject({ Played: "1" });
  await expect.poll(() => page.evaluate(archivedGames), { timeout: 15_000 }).toContain('"moves":2');
  await table.reload();
  expect(await table.moves()).toBe(2);
});

test("with storage denied, play goes on and the page says so", async ({ table, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get }, indexedDB: { get } });
  });
  await table.open(dealLink(2));
  await expect(table.warning).toContainText("not saving");
  await table.play("2-1 s");
  await expect(table.warning).toBeHidden();
  expect(await table.statistics()).toMatchObject({ Played: "1" });
});

test("an export restores games and settings in another browser", async ({ table, page }) => {
  await table.open(dealLink(2));
  await table.play("s s");
  await table.turnOn("Four-colour deck");
  await table.press("Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), table.press("Export")]);
  const text = readFileSync(await download.path(), "utf8");
  await page.goto(`${table.url}icon.svg`);
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear(), indexedDB.deleteDatabase("thieves")]);
  await table.open();
  await table.press("Statistics");
  const choose = (buffer) => page.getByLabel("Import").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await choose(Buffer.from(text.slice(0, -9)));
  await expect(table.dialog).toContainText("Nothing was imported: mine.json breaks off before its end");
  await choose(Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(table.dialog).toContainText("Imported 1 game");
  expect((await table.cards()).waste).toEqual(["KS", "KH"]);
  await expect(page.locator("html")).toHaveAttribute("data-four-colours");
});

test("a tab that is hidden over midnight stops its clock, and wakes to the new daily deal", async ({ table, page }) => {
  const hide = (hidden) => page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  await page.clock.install({ time: new Date(2026, 11, 25, 23, 50) });
  await table.open(dealLink(2));
  await page.clock.pauseAt(new Date(2026, 11, 25, 23, 58));
  await table.play("s");
  await page.clock.runFor(5000);
  await hide(true);
  await page.clock.fastForward("08:00:00");
  await hide(false);
  await page.clock.runFor(2500);
  await expect(page.locator("[role=timer]")).toHaveText("0:07");
  await table.press("New game", "Daily deal");
  await expect(table.dialog.locator("[aria-current=date]")).toHaveText("26");
  await page.clock.fastForward("24:00:00");
  await expect(table.dialog.locator("[aria-current=date]")).toHaveText("27");
  await page.clock.setSystemTime(new Date(2026, 11, 26, 9));
  await table.press("Play today’s deal");
  await expect(page.locator(".deal")).toHaveAttribute("title", "Deal 21142 · Daily");
});

test("under a public name, the daily's result has a link that opens the day's deal", async ({ page, game }) => {
  // The name is never looked up: every request goes to the local server.
  const table = new Table(page, "https://thieves.example/");
  await page.route(`${table.url}**`, async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace(table.url, game.url) }) }));
  await page.addInitScript(() => Object.defineProperty(navigator, "serviceWorker", { value: undefined }));
  await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
  await table.open();
  await table.press("New game", "Daily deal", "Play today’s deal");
  await table.play("s");
  await table.press("New game", "Daily deal");
  const link = (await table.dialog.getByLabel("Result").inputValue()).split(" ").at(-1);
  expect(link).toBe(`${table.url}#deal=21142`);
  await table.press("Close", "New game", "Any shuffle");
  await page.goto(link);
  await expect(page.locator(".deal")).toHaveText(/^Daily/);
});

test("your own cards keeps its draft, and shows the table as it is typed", async ({ table, page }) => {
  await table.open();
  await table.press("New game", "Your own cards");
  await page.getByRole("textbox").fill("1: AS 2S\n3: <img src=x>");
  await table.reload();
  await table.press("New game", "Your own cards");
  await expect(table.dialog.locator("[data-card]")).toHaveCount(2);
  await table.press("Play");
  await expect(table.dialog.getByRole("alert")).toContainText('Pile 3, line 2: "img" is not a card');
});

test("a reset of the statistics exports first, and can be taken back", async ({ table, page }) => {
  await table.open(dealLink(2));
  await table.play("s");
  await table.press("Statistics");
  await table.dialog.getByText("Reset these statistics").click();
  const [download] = await Promise.all([page.waitForEvent("download"), table.press("Export and reset")]);
  expect(download.suggestedFilename()).toBe("thieves-export.json");
  const played = table.dialog.locator(".figures dd").first();
  await expect(played).toHaveText("0");
  await table.press("Take back the reset");
  await expect(played).toHaveText("1");
});
