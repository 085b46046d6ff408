// Every test here runs offline, after one visit.
import { expect, offlineTest as test } from "../support/fixtures.js";
import { blunder, dealLink, unlucky, wins } from "../support/games.js";
import { thieves } from "../support/server.js";

test("the hints win a first visit's easy deal, move for move as the command does", async ({ table, page }) => {
  const [, deal] = (await page.locator(".deal").textContent()).match(/^Deal (\d+) · Easy$/);
  const { moves } = JSON.parse(thieves(["survey", "--deals", deal, "--player", "hints"]));
  for (const move of moves) {
    expect(await table.hint()).toBe(move);
    await table.play(move, "keys");
  }
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
  expect(await table.tallies()).toEqual([1, 0, 1, 0, 0, 0]);
  await table.press("Statistics");
  await expect(table.dialog).toContainText(`${moves.length} hints`);
});

test("a hint gives its reason", async ({ table }) => {
  await table.open(dealLink(2));
  await table.hint();
  await expect(table.message).toContainText(JSON.parse(thieves(["hint", "--deal", "2", "--json"])).reason);
});

test("each grade deals a game that can be won, and rescued however it is played", async ({ table, page }) => {
  for (const grade of ["Medium", "Hard"]) {
    await table.press("New game", grade);
    await expect(page.locator(".deal")).toContainText(grade);
    await table.play(Array(64).fill("s"), "keys");
    await table.coach("Rescue");
    await expect(table.message).toContainText(/it can be won|can still be won/, { timeout: 30_000 });
  }
  expect(await table.tallies()).toEqual([2, 0, 0, 0, 0, 0]);
});

test("the verdict is winnable, lost or not known, and can think longer", async ({ table }) => {
  for (const [deal, answer] of [[2, "Winnable"], [393, "Lost"], [1, "Not known"]]) {
    await table.open(dealLink(deal));
    await table.coach("Can I still win?");
    await expect(table.message).toContainText(new RegExp(`^${answer}.* looking at the stock`), { timeout: 30_000 });
  }
  await table.open(dealLink(123));
  await table.coach("Can I still win?");
  while (!(await table.message.textContent()).startsWith("Lost")) {
    await table.message.getByRole("button").waitFor({ timeout: 60_000 });
    if (await table.button("Think longer").count()) await table.press("Think longer");
  }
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

test("a rescue goes back to the last winnable position, and keeps the line that it left", async ({ table }) => {
  await table.open(dealLink(blunder.deal, [...blunder.moves, "s"]));
  const left = await table.cards();
  await table.coach("Rescue");
  await expect(table.message).toContainText("2 moves back");
  await table.play("w-f");
  await table.reload();
  await table.coach(`Return to the line of ${blunder.moves.length + 1} moves`);
  expect(await table.cards()).toEqual(left);
});

test("a shown win can be paused, stepped, sped up, left and taken over", async ({ table, page }) => {
  await table.open(dealLink(7));
  const [start, slider] = [await table.cards(), table.dock.getByRole("slider")];
  await table.coach("Show me");
  await table.press("Speed 1×", "Speed 2×");
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(5);
  await table.press("Pause");
  const paused = Number(await slider.inputValue());
  await table.press("Step on", "Step on", "Step back");
  await expect(slider).toHaveValue(`${paused + 1}`);
  await page.keyboard.press("Escape");
  expect([await table.cards(), await table.moves()]).toEqual([start, 0]);

  await table.coach("Show me");
  await slider.fill("30");
  const shown = await table.cards();
  await table.press("Take over");
  expect([await table.cards(), await table.moves()]).toEqual([shown, 30]);
  await table.coach("Show me");
  await slider.fill(await slider.getAttribute("max"));
  await table.press("Take over");
  expect(await table.statistics()).toMatchObject({ Won: "1", Streak: "0", "Fewest moves": "–" });
});

test("a review names the losing move, and tells a mistake from bad luck", async ({ table }) => {
  for (const { deal, moves: line } of [unlucky, blunder]) {
    await table.open(dealLink(deal, line));
    await table.coach("Review");
    await expect(table.dock).toContainText(new RegExp(`Move ${line.length} lost the game: .* A win began with`));
    expect((await table.dock.textContent()).includes("Bad luck")).toBe(line === unlucky.moves);
    await expect(table.dock).toContainText(`After move ${line.length - 1}: winnable`);
    await table.press("Step on");
    await expect(table.dock).toContainText(`After move ${line.length}: lost`);
  }
  await table.dock.getByRole("slider").click({ position: { x: 1, y: 10 } });
  expect((await table.cards()).stock).toHaveLength(64);
  await table.press("Step on", "Play from here");
  expect(await table.moves()).toBe(1);
});

test("a review blames no move where nothing is proved", async ({ table }) => {
  await table.open(dealLink(1, ["s", "s"]));
  await table.coach("Review");
  await expect(table.dock).toContainText("Neither a win nor a proof", { timeout: 30_000 });
  await expect(table.button("Think longer")).toBeVisible();
});

test("an open stock lies face up in order, and there the hints follow the solver", async ({ table, page }) => {
  const line = unlucky.moves.slice(0, -1);
  await table.open(`${dealLink(unlucky.deal, line)}&open=1`);
  const stock = thieves(["show", "--deal", `${unlucky.deal}`, "--moves", line.join(" ")]).match(/stock: (.*)/)[1].split(" ");
  await table.reload();
  expect((await table.cards()).stock.reverse()).toEqual(stock);
  while (!(await page.locator(".victory").count())) await table.play(await table.hint(), "keys");
  await table.press("Deal again", "Coach");
  await table.dialog.getByLabel("Open stock").uncheck();
  expect((await table.cards()).stock).toEqual(Array(64).fill("?"));
});

test("typed cards can be solved and played, and a fault in them is named", async ({ table, page }) => {
  const text = thieves(["show", "--deal", "2", "--moves", wins[2].slice(0, -12).join(" ")]);
  await table.press("New game", "Your own cards");
  await page.getByRole("textbox").fill(`${text}\nwaste: <b>`);
  await table.press("Play");
  await expect(table.dialog.getByRole("alert")).toContainText(/^Line \d+: /);
  await page.getByRole("textbox").fill(text.toLowerCase());
  await table.press("Solve");
  await expect(table.message).toContainText("Winnable");
  await table.press("Auto");
  expect(await table.statistics()).toMatchObject({ Won: "1", "Best time": "–" });
});

test("a review after a win is not help", async ({ table, page }) => {
  await table.open(dealLink(2));
  await table.play(wins[2], "keys");
  await table.coach("Review");
  await expect(table.dock).toContainText("winnable from first move to last");
  await page.keyboard.press("Escape");
  expect(await table.tallies()).toEqual([0, 0, 0, 1, 1, 0]);
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland", locale: "en-GB" });

  test("the daily deal follows the local date, and keeps a streak and a result", async ({ table, page }) => {
    await page.clock.setFixedTime(new Date("2025-12-31T12:00:00Z"));
    await table.press("New game", "Daily deal", "Play today’s deal");
    await expect(page.locator(".deal")).toHaveText("Deal 20007 · Daily");
    const { moves } = JSON.parse(thieves(["solve", "--deal", "20007", "--json"]));
    await table.play(moves, "keys");
    await table.press("Share result");
    await expect(table.dialog.getByLabel("Result")).toHaveValue(new RegExp(`1 Jan 2026: won unaided in ${moves.length} moves`));
    await page.clock.setFixedTime(new Date("2026-01-01T12:00:00Z"));
    await table.press("Close", "New game", "Daily deal");
    await expect(table.dialog.locator(".figures")).toContainText("Streak1");
    await expect(table.button("1 Jan 2026, won")).toBeEnabled();
    await expect(table.button("3 Jan 2026, not played")).toBeDisabled();
    await table.press("Earlier month", "31 Dec 2025, not played");
    await expect(page.locator(".deal")).toHaveText("Deal 31038 · Daily");
  });
});
