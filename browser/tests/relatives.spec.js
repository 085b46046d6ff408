import { expect, offlineTest, phone, test } from "../support/fixtures.js";
import { gameLink } from "../support/games.js";
import { thieves } from "../support/server.js";

test.use({ reducedMotion: "reduce" });

const solved = (game, deal) => JSON.parse(thieves(["solve", "--game", game, "--deal", deal, "--nodes", "100000", "--threads", "1", "--json"]));
const dealOnTable = async (page) => (await page.locator(".deal").textContent()).match(/^Deal (\d+) · Easy$/)[1];

function isWon(game, by) {
  test(`an easy deal of ${game} is won by ${by}`, async ({ table, page }) => {
    await table.open();
    await page.keyboard.press("g");
    await table.dialog.getByRole("searchbox").fill(game);
    await page.keyboard.press("Enter");
    await table.dialog.waitFor({ state: "hidden" });
    const deal = await dealOnTable(page);
    const { move } = JSON.parse(thieves(["hint", "--game", game, "--deal", deal, "--json"]));
    expect(await table.hint()).toBe(move.replace(/-f\d/, "-f"));
    await page.keyboard.press("Escape");
    const { moves } = solved(game, deal);
    const half = moves.length >> 1;
    await table.play(moves.slice(0, half), by);
    await table.reload();
    await table.play(moves.slice(half, -5), by);
    await table.play(moves.slice(-5), "keys");
    await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
    expect(await table.moves()).toBe(moves.length);
    expect(await table.statistics()).toMatchObject({ Played: "1", Won: "1" });
  });
}

// One game for each way that a table can differ. Every game is won below the browser too.
const byTouch = { lucas: "tap", "spider-one-suit": "tap", "beleaguered-castle": "swipe" };
Object.entries({ josephine: "drag", "rank-and-file": "keys", crescent: "click" }).forEach(([game, by]) => isWon(game, by));
test.describe("on a phone", () => {
  test.use(phone);
  Object.entries(byTouch).forEach(([game, by]) => isWon(game, by));

  test("a tap just beside a small stock turns a card", async ({ table, page }) => {
    await table.open(gameLink("lucas", 2));
    await table.turnOn("One row of piles");
    const { x, y } = await table.place("s").boundingBox();
    await page.touchscreen.tap(x - 2, y - 12);
    expect(await table.moves()).toBe(1);
  });
});

test("the help is that of the game on the table, and a good link ends a bad one's warning", async ({ table }) => {
  await table.open("#game=limited");
  await expect(table.warning).toContainText("names no deal");
  for (const [game, lines] of [["limited", ["after the tenth"]], ["josephine", ["Take a run"]], ["forty-and-eight", ["or redeal"]]]) {
    await table.open(gameLink(game, 2));
    await expect(table.warning).toHaveCount(0);
    await table.press("How to play");
    await expect.poll(async () => (await table.dialog.innerText()).match(/after the tenth|Take a run|or redeal/g)).toEqual(lines);
    await table.press("Close");
  }
});

test("the list finds the classic game by its other names", async ({ table, page }) => {
  await table.open(gameLink("maria", 2));
  await table.press("New game", "Change game");
  const [search, titles] = [table.dialog.getByRole("searchbox"), table.dialog.locator(".game-list strong:visible")];
  await expect(titles).toHaveCount(await table.dialog.locator(".game-list button").count());
  await search.fill("<b>chess");
  await expect(table.dialog.getByRole("status")).toContainText("No game");
  await search.fill("Napoleon at St. Helena");
  await expect(titles).toHaveText(["Forty Thieves"]);
  await search.press("Enter");
  await expect(page.locator(".game")).toHaveText("Forty Thieves");
});

offlineTest("each game keeps its own deal and statistics, offline too", async ({ table, page }) => {
  await table.play("s s");
  const classic = await table.cards();
  await table.choose("Sixty Thieves");
  await dealOnTable(page);
  expect(await table.statistics()).toMatchObject({ Played: "0" });
  await table.play("s");
  await table.press("New game", "Hard");
  await table.play("s");
  const sixty = await table.cards();
  expect(await table.statistics()).toMatchObject({ Played: "2" });
  await table.choose("Forty Thieves");
  expect(await table.cards()).toEqual(classic);
  expect(await table.statistics()).toMatchObject({ Played: "1" });
  await table.reload();
  await table.choose("Sixty Thieves");
  expect(await table.cards()).toEqual(sixty);
});

test("without its list, a relative is dealt as any shuffle and not called winnable", async ({ table, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "serviceWorker", { value: undefined }));
  await page.route(/relatives\.txt/, (route) => route.abort());
  await table.open();
  await table.choose("Maria");
  await expect(page.locator(".deal")).toHaveText(/^Deal \d+$/);
  await expect(table.warning).toContainText("list of winnable deals");
});

test("an empty stock shows its redeal", async ({ table, page }) => {
  await table.open(gameLink("forty-and-eight", 2, Array(72).fill("s")));
  await expect(page.locator(".stock-count")).toHaveAttribute("data-redeal", "now");
  await table.play("s s");
  await expect(table.button("Stock: 71 cards, 0 redeals left")).toHaveCount(1);
});

test("a face-down card is in no part of the page until it is turned up", async ({ table, page }) => {
  await table.open(gameLink("streets", 2));
  await table.open(gameLink("rank-and-file", 2));
  await expect(table.button("Pile 2: nine of spades, on 3 face down")).toHaveCount(1);
  await expect(page.locator("[data-card]")).toHaveCount(10);
  await table.play("2-5 s");
  await table.press("Undo");
  expect((await table.cards())[2]).toEqual(["?", "?", "AD"]);
  await table.press("Undo");
  expect((await table.cards())[2]).toEqual(["?", "?", "?", "9S"]);
  await table.open(`${gameLink("rank-and-file", 2)}&open=1`);
  expect((await table.cards())[2]).toEqual(["3S", "JC", "AD", "9S"]);
});
