// Every test here runs offline, after one visit.
import { expect, offlineTest as test } from "../support/fixtures.js";
import { blunder, dealLink, wins } from "../support/games.js";
import { thieves } from "../support/server.js";

test("a hint lights the move that the command gives, with its reason", async ({ table }) => {
  await table.open(dealLink(2));
  const { move, reason } = JSON.parse(thieves(["hint", "--deal", "2", "--json"]));
  expect(await table.hint()).toBe(move);
  await expect(table.message).toContainText(reason, { ignoreCase: true });
});

test("a rescue is offered beside a verdict, and the coach lists the line that it left", async ({ table }) => {
  await table.open(dealLink(blunder.deal, blunder.moves));
  await table.coach("Can I still win?");
  await table.message.getByRole("button", { name: "Rescue" }).click();
  await expect(table.message).toContainText("1 move back");
  await table.press("Coach");
  await table.dialog.getByLabel("Lines that you left").selectOption(`The line of ${blunder.moves.length} moves`);
  await expect.poll(() => table.moves()).toBe(blunder.moves.length);
});

test("the answer stays on screen, and warns of the move that loses", async ({ table, page }) => {
  const standing = page.locator(".line .standing");
  await table.open(dealLink(blunder.deal, blunder.moves.slice(0, -1)));
  await expect(standing).toBeHidden();
  await table.turnOn("Keep the answer on screen");
  await expect(standing).toHaveText("winnable");
  await table.play(blunder.moves.slice(-1));
  await expect(table.message).toContainText("That move lost the game");
  await expect(standing).toHaveText("lost");
  await table.press("Undo");
  await expect(standing).toHaveText("winnable");
});

test("a shown win can be paused, stepped, sped up, left and taken over", async ({ table, page }) => {
  await table.open(dealLink(7));
  const [start, slider] = [await table.cards(), table.dock.getByRole("slider")];
  await table.showWin();
  await table.press("Speed 1×", "Speed 2×");
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(5);
  await table.press("Pause");
  const paused = Number(await slider.inputValue());
  await table.press("Step on", "Step on", "Step back");
  await expect(slider).toHaveValue(`${paused + 1}`);
  await page.keyboard.press("Escape");
  expect([await table.cards(), await table.moves()]).toEqual([start, 0]);

  await table.showWin();
  await slider.fill("30");
  const shown = await table.cards();
  await table.press("Take over");
  expect([await table.cards(), await table.moves()]).toEqual([shown, 30]);
});

test("a review keeps the cards where they were, and a move can be tried again before its answer", async ({ table, page }) => {
  const places = () => page.locator("[data-pile=stock], [data-pile=f1], [data-pile=f8]").evaluateAll((all) => all.map((place) => place.getBoundingClientRect()).flatMap(({ x, y, width }) => [x, y, width]));
  await table.open(dealLink(blunder.deal, blunder.moves));
  const before = await places();
  await table.coach("Review");
  await expect(table.dock.locator(".chance-line")).toBeVisible();
  await expect(table.dock).toContainText(`Move ${blunder.moves.length} The losing move. You chose to turn a card`, { timeout: 60_000 });
  expect(await places()).toEqual(before.map((pixels) => expect.closeTo(pixels, -0.5)));
  await expect(page.locator(".arrows :is(.worse, .better)")).toHaveCount(1);
  await table.press("Try it again");
  await table.play("s", "keys");
  await expect(table.dock.getByRole("status")).toContainText("No moves win after that");
  await table.press("Back to the review", "Answer");
  await expect(table.dock).toContainText("To win: ");
  await expect(page.locator(".arrows :is(.worse, .better)")).toHaveCount(2);
  await table.dock.getByRole("slider").click({ position: { x: 1, y: 10 } });
  expect((await table.cards()).stock).toHaveLength(64);
  await table.press("Step on", "Play from here");
  expect(await table.moves()).toBe(1);
});

test("an open stock lies face up in order", async ({ table }) => {
  await table.open(`${dealLink(2)}&open=1`);
  const stock = thieves(["show", "--deal", "2"]).match(/stock: (.*)/)[1].split(" ");
  expect((await table.cards()).stock.reverse()).toEqual(stock);
  await table.press("Coach");
  await table.dialog.getByLabel("Open stock").uncheck();
  expect((await table.cards()).stock).toEqual(Array(64).fill("?"));
});

test("typed cards can be solved and played, and a fault in them is named", async ({ table, page }) => {
  const text = thieves(["show", "--deal", "2", "--moves", wins[2].slice(0, -12).join(" ")]);
  await table.press("New game", "Your own cards");
  await page.getByRole("textbox").fill(`${text}\nwaste: <b>`);
  await table.press("Play");
  await expect(table.dialog.getByRole("alert")).toContainText(/^The waste, line \d+: /);
  await page.getByRole("textbox").fill(text.toLowerCase());
  await table.press("Solve");
  await expect(table.message).toContainText("Winnable");
  await table.press("Auto");
  expect(await table.statistics()).toMatchObject({ Won: "1", "Best time": "–" });
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland", locale: "en-GB" });

  test("the daily deal follows the local date, and keeps a streak and a result", async ({ table, page }) => {
    // A timer that was started before the clock is faked could not be cancelled.
    await page.goto("about:blank");
    await page.clock.setFixedTime(new Date("2025-12-31T12:00:00Z"));
    await table.open();
    await table.press("New game", "Daily deal", "Play today’s deal");
    await expect(page.locator(".deal")).toHaveText("Daily · 1 Jan");
    await expect(page.locator(".deal")).toHaveAttribute("title", "Deal 20007 · Daily");
    const { moves } = JSON.parse(thieves(["solve", "--deal", "20007", "--json"]));
    await table.play(moves, "keys");
    await table.press("Share result");
    await expect(table.dialog.getByLabel("Result")).toHaveValue(new RegExp(`1 Jan 2026: won unaided in ${moves.length} moves`));
    await page.clock.setFixedTime(new Date("2026-01-01T12:00:00Z"));
    await table.press("Close", "New game", "Daily deal");
    await expect(table.dialog.locator(".figures")).toHaveText("Played in a row1Won in a row1");
    await expect(table.button("1 Jan 2026, won")).toBeEnabled();
    await expect(table.button("3 Jan 2026, not played")).toBeDisabled();
    await table.press("Earlier month", "31 Dec 2025, not played");
    await expect(page.locator(".deal")).toHaveAttribute("title", "Deal 31038 · Daily");
  });
});
