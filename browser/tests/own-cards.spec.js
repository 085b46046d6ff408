import { expect, test } from "../support/fixtures.js";
import { thieves } from "../support/server.js";

test("typed cards wait for the answer about the redeal, and the focus follows the question", async ({ table, page }) => {
  const whole = thieves(["show", "--deal", "2", "--game", "forty-and-eight"]);
  await table.open();
  await table.press("New game", "Your own cards");
  await page.getByLabel("Cards for").fill(whole.replace("redeals: 1", ""));
  await table.press("Solve");
  const question = table.dialog.getByRole("group", { name: "How many redeals are left?" });
  await expect(question.getByRole("button", { name: "0" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(question).toBeHidden();
  await expect(page.getByLabel("Cards for")).toHaveValue(/\nredeals: 0\n$/);
  await expect(table.button("Play")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(table.dialog).toBeHidden();
  expect((await table.cards()).stock).toHaveLength(72);
});

test("an import in UTF-16 with no byte-order mark is refused by name", async ({ table, page }) => {
  await table.open();
  await table.press("Statistics");
  const buffer = Buffer.from('{"version":1}', "utf16le");
  await page.getByLabel("Import").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await expect(table.dialog).toContainText("mine.json has zero bytes, as UTF-16 with no byte-order mark has");
});
