import { expect, phone, test } from "../support/fixtures.js";
import { thieves } from "../support/server.js";
import { dealLink, fullest, gameLink, positionLink } from "../support/games.js";

/** Whatever leaves the screen, and each card whose rank or suit is covered or tiny. */
function misfits() {
  const outside = (box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const faults = [...document.querySelectorAll("[data-in], button, .unseen li")].filter((part) => outside(part.getBoundingClientRect())).map((part) => part.outerHTML.slice(0, 90));
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const card of document.querySelectorAll("[data-card]")) {
    const reads = (glyph) => {
      const { left, right, top, bottom, height } = glyph.getBoundingClientRect();
      const corners = [[left + 1, top + 1], [right - 1, bottom - 1]];
      return height >= 8 && corners.every(([x, y]) => document.elementFromPoint(x, y) === card);
    };
    const shows = (kind) => reads(card.querySelector(`.${kind}`));
    if (!shows("rank") || !shows("suit")) faults.push(`${card.dataset.card} in ${card.dataset.in}`);
  }
  return faults;
}

for (const [width, height] of [[360, 640], [390, 844], [844, 390], [768, 1024], [1024, 768], [1366, 650], [1440, 900], [2560, 1440]]) {
  test(`a 16-card pile and a 64-card waste fit and read at ${width}x${height}`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    await table.open(fullest);
    expect(await page.evaluate(misfits)).toEqual([]);
    await table.turnOn("Left-handed layout", "Cards not yet seen");
    await expect.poll(() => page.evaluate(misfits)).toEqual([]);
  });
}

/** A deal with a whole suit's run on its first pile, and the rest of its stock in the waste. */
function fullestOf(game) {
  const [table, stock] = thieves(["show", "--game", game, "--deal", "2"]).split("waste:\nstock: ");
  const cards = stock.split("\n")[0].split(" ");
  return positionLink(`${table.replace(/^1: .*/m, (pile) => `${pile} ${cards.splice(0, 12).join(" ")}`)}waste: ${cards.join(" ")}`);
}

for (const [width, height] of [[360, 640], [390, 844], [844, 390], [1440, 900]]) {
  test(`the relatives' widest and tallest tables fit and read at ${width}x${height}`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    for (const game of ["limited", "lucas", "forty-and-eight", "sixty-thieves", "maria", "rank-and-file"]) {
      await table.open(fullestOf(game));
      await expect.poll(() => page.evaluate(misfits), game).toEqual([]);
    }
  });
}

for (const [width, height] of [[360, 640], [844, 390], [1440, 900]]) {
  test(`the longest lists of unseen cards show whole at ${width}x${height}`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    await table.open();
    await table.turnOn("Cards not yet seen");
    for (const game of ["forty-thieves", "sixty-thieves", "rank-and-file"]) {
      await table.open(gameLink(game, 2));
      await expect.poll(() => page.locator(".unseen").evaluate((list) => list.scrollWidth - list.clientWidth), game).toBe(0);
      await expect.poll(() => page.evaluate(misfits), game).toEqual([]);
    }
  });

  test(`an open stock and the coach's controls fit at ${width}x${height}`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    await table.open(`${dealLink(2, Array(20).fill("s"))}&open=1`);
    expect(await page.evaluate(misfits)).toEqual([]);
    await table.open(dealLink(2, Array(12).fill("s")));
    await table.coach("Review");
    await table.button("Try it again").waitFor();
    await expect.poll(() => page.evaluate(misfits)).toEqual([]);
  });
}

/** Controls that overlap or leave the screen, and text that is cut. */
function clashes() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const [buttons, faults] = [shown("button"), []];
  for (const [index, button] of buttons.entries()) {
    const one = button.getBoundingClientRect();
    for (const other of buttons.slice(index + 1)) {
      const two = other.getBoundingClientRect();
      const [across, down] = [Math.min(one.right, two.right) - Math.max(one.left, two.left), Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top)];
      if (across > 0.5 && down > 0.5) faults.push(`${button.textContent} overlaps ${other.textContent}`);
    }
  }
  for (const part of shown("button, .words")) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isCut = part.scrollWidth > part.clientWidth + 1 || left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    if (isCut) faults.push(`${part.textContent} is cut`);
  }
  return faults;
}

for (const size of [15, 18]) {
  test(`with ${size} px text, no controls overlap and no text is cut from 320 to 2560 px wide`, async ({ table, page }) => {
    await table.open(dealLink(7, Array(63).fill("s")));
    await table.play("s");
    await page.addStyleTag({ content: `html { font-size: ${size}px !important }` });
    await page.locator(".dead-end").waitFor();
    await table.settled();
    for (let width = 320; width <= 2560; width += width < 1200 ? 40 : 340) {
      for (const height of width >= 640 && width < 1000 ? [375, 800] : [800]) {
        await page.setViewportSize({ width, height });
        expect(await page.evaluate(clashes), `${width}x${height}`).toEqual([]);
      }
    }
  });
}

test.describe("on a phone", () => {
  test.use(phone);

  test("rotating keeps the game", async ({ table, page }) => {
    await table.open(dealLink(2));
    await table.play("s 2-1", "tap");
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => page.evaluate(misfits)).toEqual([]);
    await table.play("2-f", "tap");
    expect(await table.moves()).toBe(3);
  });

  test("the left-handed layout puts the stock on the left", async ({ table }) => {
    await table.open(dealLink(2));
    expect((await table.centres("s"))[0].x).toBeGreaterThan(300);
    await table.turnOn("Left-handed layout");
    expect((await table.centres("s"))[0].x).toBeLessThan(90);
  });
});

test("the unseen cards are listed in order of rank, not of the stock", async ({ table, page }) => {
  await table.open(dealLink(2, Array(60).fill("s")));
  await table.turnOn("Cards not yet seen");
  await expect(page.locator(".unseen .spoken")).toHaveText(["clubs: 8 Q", "spades: 4", "hearts: 6", "diamonds: none"]);
});

test("sound plays only when it is turned on", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  await table.open(dealLink(2));
  await table.play("s");
  await table.turnOn("Sound");
  await table.play("s");
  expect(await page.evaluate(() => window.sounds)).toBe(1);
});
