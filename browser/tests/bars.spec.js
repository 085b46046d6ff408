// What the style sheets promise on every screen. The cards' own promises are tested in `layout_tests.rs`.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { gameLink, lostByHints, nearlyWon } from "../support/games.js";
import { Table } from "../support/table.js";

const screens = [[320, 480], [360, 640], [390, 664], [568, 320], [667, 375], [820, 1180], [1180, 820], [1440, 900]];

/** Words that lie on a card, and controls that are too small for a finger, are cut or leave the screen. */
function faults() {
  const dialog = document.querySelector("dialog[open]");
  const shown = (selector) => [...(dialog ?? document).querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  const [found, name] = [[], (part) => part.ariaLabel ?? (part.textContent.trim().slice(0, 40) || part.outerHTML.slice(0, 60))];
  for (const part of shown(".words, .line button, .warning, .today, .dock > *")) {
    const one = part.getBoundingClientRect();
    const isUnder = (two) => Math.min(one.right, two.right) - Math.max(one.left, two.left) > 0.5 && Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top) > 0.5;
    if (shown(".card").some((card) => isUnder(card.getBoundingClientRect()))) found.push(`${name(part)} lies on a card`);
  }
  for (const part of shown("button, summary, select, input")) {
    const { width, height, left, right } = (part.closest("label") ?? part).getBoundingClientRect();
    if (Math.min(width, height) < 43.5) found.push(`${name(part)} is ${width} by ${height}`);
    if (left < -0.5 || right > innerWidth + 0.5) found.push(`${name(part)} leaves the screen`);
    if (part.matches("button") && part.scrollWidth > part.clientWidth + 4) found.push(`${name(part)} is cut`);
  }
  for (const part of shown("[data-fit], .victory, .today")) {
    if (innerWidth * innerHeight >= 360 * 640 && part.scrollHeight > part.clientHeight + 1) found.push(`${name(part)} scrolls`);
  }
  for (const part of dialog ? shown("*:not(svg *, .medal)") : []) {
    const hasWords = [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (hasWords && parseFloat(getComputedStyle(part).fontSize) < 15) found.push(`${name(part)} is small`);
    if (part.matches(".dialog-body") && part.scrollWidth > part.clientWidth) found.push("the dialog scrolls sideways");
  }
  return [...new Set(found)];
}

async function expectNoFaults(table, what) {
  await table.settled();
  await expect.configure({ soft: true, timeout: 1500 }).poll(() => table.page.evaluate(faults), what).toEqual([]);
}

const bases = (page) => page.locator(".outline").evaluateAll((all) => all.map((base) => JSON.stringify(base.getBoundingClientRect())));

async function visitDialogs(table) {
  for (const path of [["Forty Thieves"], ["New game"], ["New game", "Daily deal"], ["Coach"], ["Coach", "School"], ["Statistics"], ["Settings"], ["How to play"]]) {
    await table.press(...path);
    await table.dialog.getByRole("heading", { name: path.at(-1).replace("Forty Thieves", "Games"), exact: true }).waitFor();
    await expectNoFaults(table, path.join());
    await table.press("Close");
  }
}

test.use({ reducedMotion: "reduce" });

for (const [width, height] of screens) {
  test(`at ${width}x${height} no message lies on a card, no place moves, and every control takes a finger`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    for (const { game, deal, moves } of lostByHints) {
      await table.open(gameLink(game, deal, moves.slice(0, -1)));
      const before = await bases(page);
      await table.hint();
      await expectNoFaults(table, `${game}: a hint`);
      await table.play(moves.slice(-1), "keys");
      await table.button("Review").waitFor();
      await expectNoFaults(table, `${game}: a dead end`);
      await table.press("Review");
      await table.dock.waitFor();
      await expect(table.dock).not.toContainText("Going over", { timeout: 30_000 });
      await expectNoFaults(table, `${game}: a review`);
      expect(await bases(page)).toEqual(before);
    }
    await table.open("#deal=none");
    await expectNoFaults(table, "a warning");
    await table.open(nearlyWon);
    await table.press("Finish");
    await expectNoFaults(table, "a win");
    await table.reload();
    await expectNoFaults(table, "today's card");
    await visitDialogs(table);
    await page.getByRole("button", { name: "Today’s drill" }).click();
    await table.dock.waitFor();
    await expectNoFaults(table, "a drill");
  });
}

test("text follows the browser's size setting, and still fits a phone", async ({ game }) => {
  const browser = await chromium.launch({ ...launchOptions, args: ["--blink-settings=defaultFontSize=24"] });
  const table = new Table(await browser.newPage({ viewport: { width: 390, height: 664 }, reducedMotion: "reduce" }), game.url);
  await table.open("#deal=2");
  await table.hint();
  await expectNoFaults(table, "a hint");
  await visitDialogs(table);
  await table.press("Settings");
  await expect(table.dialog).toHaveCSS("font-size", "24px");
  await browser.close();
});

test("the four families are on the picker's first screen, upright and sideways", async ({ table, page }) => {
  await table.open();
  await table.press("Forty Thieves");
  await expect(page.locator(".families > button")).toHaveCount(4);
  for (const [width, height] of [[360, 640], [667, 375]]) {
    await page.setViewportSize({ width, height });
    for (const family of await page.locator(".families > button").all()) await expect(family).toBeInViewport({ ratio: 1 });
  }
});

test("a double click on New game opens it, and presses nothing in it", async ({ table, page }) => {
  for (const viewport of [{ width: 1440, height: 900 }, { width: 360, height: 640 }]) {
    await page.setViewportSize(viewport);
    await table.open("#deal=2");
    await table.press("Settings", "Close");
    await table.button("New game").dblclick({ delay: 60 });
    await expect(table.dialog.getByRole("heading", { name: "New game" })).toBeVisible();
    await table.press("Close");
  }
});
