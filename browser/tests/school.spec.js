import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, offlineTest, phone, test } from "../support/fixtures.js";
import { exportOf, games } from "../support/history.js";

/** The tempting move and the answer of each position of a game's first lesson. */
function firstLesson(game) {
  const lines = (file) => readFileSync(new URL(`../../crates/coach/school/${game}/${file}.txt`, import.meta.url), "utf8").split("\n").map((line) => line.split(" "));
  const drills = lines("drills");
  return lines("lessons")[0].slice(2).map((id) => drills.find(([known]) => known === id)).map(([, , , tempting, answer]) => ({ tempting, answer: answer.split(",") }));
}

offlineTest("a lesson is played offline by keyboard, through a wrong try and a reload, and is then marked as done", async ({ table }) => {
  const positions = firstLesson("forty-thieves");
  await table.coach("School");
  await table.press("Lesson 1: Look before you turn");
  await expect(table.dock).toContainText("(1 of 4)");
  await expect(table.dock.getByRole("status")).toBeFocused();
  await table.press("School", "Lesson 1: Look before you turn");
  await expect(table.dock.getByRole("status")).toBeFocused();
  await expect(table.page.locator('[data-in="stock"][data-card]')).toHaveCount(0);
  await table.play(positions[0].tempting, "keys");
  await expect(table.dock).toContainText("too soon. A better way");
  await table.reload();
  await table.press("Try again");
  for (const [nth, { answer }] of positions.entries()) {
    await expect(table.dock).toContainText(`(${nth + 1} of 4)`);
    await table.play(answer, "keys");
    await expect(table.dock).toContainText("Right");
    await table.press("Next");
  }
  await expect(table.button("Look before you turn Done")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("imported games are reviewed, and one press practises the costliest habit", async ({ table, page }) => {
    await table.open();
    await table.press("Statistics");
    await page.getByLabel("Import").setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(exportOf(games(7))) });
    await expect(table.dialog.locator(".progress .line-chart svg")).toBeVisible({ timeout: 60_000 });
    await expect(table.dialog.locator(".skill")).not.toContainText("going over", { timeout: 60_000 });
    await expect(table.dialog.locator(".skill")).toContainText("Play like yours wins");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await table.press("Practise");
    await expect(table.dock).toContainText("From your game");
  });
});
