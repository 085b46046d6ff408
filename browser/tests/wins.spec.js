import { expect, phone, test } from "../support/fixtures.js";
import { dealLink, laidOut, nearlyWon, wins } from "../support/games.js";

function winsBy(by, deal) {
  test(`deal ${deal} is won by ${by}, with a reload in the middle`, async ({ table, page }) => {
    await table.open(dealLink(deal));
    await table.play(wins[deal].slice(0, 120), by);
    const before = await table.cards();
    await table.reload();
    expect(await table.cards()).toEqual(before);
    await table.play(wins[deal].slice(120), by);
    await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
    await table.reload();
    expect(await table.statistics()).toMatchObject({ Played: "1", Won: "1", Streak: "1", "Fewest moves": `${wins[deal].length}` });
  });
}

winsBy("click", 2);
winsBy("drag", 7);
winsBy("keys", 10);

test.describe("on a phone", () => {
  test.use(phone);
  winsBy("tap", 13);
  winsBy("swipe", 14);
});

test("the finish is offered once Auto would win, and is one undo step", async ({ table }) => {
  await table.open(dealLink(2, wins[2].slice(0, 150)));
  await expect(table.button("Finish")).toHaveCount(0);
  await table.open(nearlyWon);
  const before = await table.cards();
  await table.press("Finish", "Undo");
  expect(await table.cards()).toEqual(before);
});

test("closing during the finish keeps the win, and winning again counts once", async ({ table, page, secondTab }) => {
  await table.open(nearlyWon);
  await table.press("Finish");
  await page.close();
  await secondTab.open();
  await secondTab.press("Undo", "Auto");
  expect(await secondTab.statistics()).toMatchObject({ Played: "1", Won: "1", "Best time": "–", "Fewest moves": "–" });
});

const blocked = ["5D", "5D", "KC", "KC", "KS", "KS", "KH", "KH"];

test("a dead end is announced even while a card can shuttle", async ({ table }) => {
  await table.open(laidOut(["9C 8C", "9C", ...blocked], "waste"));
  await expect(table.message).toContainText("No more moves");
  await table.play("1-2");
  await expect(table.message).toContainText("No more moves");
  await expect(table.button("Undo")).toBeEnabled();
});

test("no dead end is announced while a series of moves leads on", async ({ table }) => {
  await table.open(laidOut(["AH 7C 8C", "9C", ...blocked], "waste"));
  await expect(table.message).not.toContainText("No more moves");
  await table.press("Hint");
  await expect(table.message).toContainText("Eight of clubs (pile 1) to pile 2: ");
});
