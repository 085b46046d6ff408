import { expect, phone, test } from "../support/fixtures.js";
import { dealLink, nearlyWon, wins } from "../support/games.js";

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
winsBy("keys", 10);

test.describe("on a phone", () => {
  test.use(phone);
  winsBy("swipe", 14);
});

test("closing during the finish keeps the win, and winning again counts once", async ({ table, page, secondTab }) => {
  await table.open(nearlyWon);
  await table.press("Finish");
  await page.close();
  await secondTab.open();
  await secondTab.press("Undo", "Auto");
  expect(await secondTab.statistics()).toMatchObject({ Played: "1", Won: "1", "Best time": "–", "Fewest moves": "–" });
});
