import AxeBuilder from "@axe-core/playwright";
import { expect, phone, test } from "../support/fixtures.js";
import { dealLink, nearlyWon } from "../support/games.js";

async function expectNoViolations(table) {
  await table.settled();
  const { violations } = await new AxeBuilder({ page: table.page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual([]);
}

function axeFindsNothing(theme) {
  test(`axe finds nothing on the ${theme} table or in its dialogs`, async ({ table, isMobile: isPhone }) => {
    await table.open(dealLink(2));
    await table.turnOn(theme, "Cards not yet seen", "Four-colour deck");
    await table.play("s 2-5");
    await table.open("#deal=none");
    await expectNoViolations(table);
    await table.press("Dismiss");
    for (const dialog of ["Forty Thieves", "New game", "Coach", "Statistics", "Settings", "How to play"]) {
      await table.press(dialog);
      await expect(table.dialog.locator(":focus")).toBeVisible();
      await expectNoViolations(table);
      await table.page.keyboard.press("Escape");
      await expect(table.button(dialog)).toBeFocused();
    }
    for (const dialog of ["Daily deal", "Your own cards", ...(isPhone ? ["Share this deal"] : [])]) {
      await table.press("New game", dialog);
      await expectNoViolations(table);
      await table.press("Close");
    }
    await table.coach("School");
    await table.button("Lesson 1: Look before you turn").waitFor();
    await expectNoViolations(table);
    await table.press("Lesson 1: Look before you turn");
    await expectNoViolations(table);
    await table.open(dealLink(2, Array(12).fill("s")));
    for (const dock of ["Show me", "Review"]) {
      await (dock === "Review" ? table.coach(dock) : table.showWin());
      await (dock === "Review" ? table.button("Try it again").waitFor() : table.press("Pause"));
      await expectNoViolations(table);
      await table.press("Back to the game");
    }
    await table.open(nearlyWon);
    await table.press("Finish");
    await expectNoViolations(table);
    await table.reload();
    await table.page.getByRole("heading", { name: "Today" }).waitFor();
    await expectNoViolations(table);
  });
}

for (const [reducedMotion, theme, device] of [["reduce", "Linen", {}], ["no-preference", "Baize", phone]]) {
  test.describe(`with ${reducedMotion} for motion`, () => {
    test.use({ reducedMotion });

    test.describe(() => {
      test.use(device);
      axeFindsNothing(theme);
    });

    test("a win takes the focus, and a result's button hands it back to the table", async ({ table, page }) => {
      await table.open(nearlyWon);
      await table.press("Finish");
      await expect(page.getByRole("heading", { name: "You won!" })).toBeFocused();
      await table.press("Next deal");
      await expect(table.place("s")).toBeFocused();
      await table.open(dealLink(393, Array(63).fill("s")));
      await table.play("s");
      await table.play([await table.hint()]);
      await table.press("Rescue");
      await expect(table.place("s")).toBeFocused();
    });

    test("Tab, the arrows and Enter are enough to play, and each step is spoken", async ({ table, page }) => {
      const keys = async (...names) => {
        for (const name of names) await page.keyboard.press(name);
      };
      const spoken = page.locator(".spoken[aria-live]");
      await table.open(dealLink(2));
      await keys("Tab");
      await expect(table.button("Forty Thieves")).toBeFocused();
      await keys("Tab", "Enter");
      await expect(spoken).toHaveText("Turned the king of spades. 63 left.");
      await keys("Tab", "ArrowRight", "ArrowRight");
      await expect(table.button("Pile 2: nine of spades, on ace of diamonds, jack of clubs, three of spades")).toBeFocused();
      await keys("ArrowUp");
      await expect(page.getByRole("status")).toContainText("Ace of diamonds, covered");
      await keys("ArrowDown", "Space");
      await expect(spoken).toHaveText("Picked up. It can go to pile 1.");
      await keys("ArrowLeft", "Enter");
      await expect(spoken).toHaveText("Moved the nine of spades from pile 2 to pile 1. The ace of diamonds is free.");
      await keys("Control+z");
      expect(await table.moves()).toBe(1);
    });

    test("a key straight after Escape is not lost to the closing dialog", async ({ table, page }) => {
      await table.open(dealLink(2));
      for (let round = 0; round < 10; round++) {
        for (const key of ["g", "Escape", "s"]) await page.keyboard.press(key);
      }
      expect(await table.moves()).toBe(10);
    });

    test("a screen reader's clicks, which have no pointer, move cards", async ({ table }) => {
      await table.open(dealLink(2));
      for (const place of ["2", "1", "s"]) await table.place(place).evaluate((button) => button.click());
      expect(await table.moves()).toBe(2);
    });
  });
}

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("the other themes have contrast enough", async ({ table }) => {
    await table.open(dealLink(2, ["s"]));
    for (const theme of ["Midnight", "Claret"]) {
      await table.turnOn(theme);
      await expectNoViolations(table);
      await table.press("Statistics");
      await expectNoViolations(table);
      await table.press("Close");
    }
  });

  test("nothing moves, not even for a win", async ({ table, page }) => {
    await table.open(nearlyWon);
    await table.press("Finish");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test("the four-colour deck gives each suit its own ink", async ({ table, page }) => {
  const inks = () => page.locator("[data-card]").evaluateAll((cards) => new Set(cards.map((card) => getComputedStyle(card).color)).size);
  await table.open(dealLink(2));
  expect(await inks()).toBe(2);
  await table.turnOn("Four-colour deck");
  expect(await inks()).toBe(4);
});
