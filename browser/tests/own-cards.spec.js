import AxeBuilder from "@axe-core/playwright";
import { expect, phone, test } from "../support/fixtures.js";
import { wins } from "../support/games.js";
import { thieves } from "../support/server.js";

test("typed cards wait for the answer about the redeal, and the focus follows the question", async ({ table, page }) => {
  const whole = thieves(["show", "--deal", "2", "--game", "forty-and-eight"]);
  await table.open();
  await table.press("New game", "Your own cards");
  await page.getByRole("textbox").fill(whole.replace("redeals: 1", ""));
  await table.press("Solve");
  const question = table.dialog.getByRole("group", { name: "How many redeals are left?" });
  await expect(question.getByRole("button", { name: "0" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(question).toBeHidden();
  await expect(page.getByRole("textbox")).toHaveValue(/\nredeals: 0\n$/);
  await expect(table.button("Play")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(table.dialog).toBeHidden();
  expect((await table.cards()).stock).toHaveLength(72);
});

const RANKS = Object.fromEntries("Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ").map((name, nth) => ["A23456789TJQK"[nth], name]));
const SUITS = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };

/** The real cards after some moves: each place's, as `thieves show` lists them. */
function realCards(game, deal, moves = []) {
  const lines = thieves(["show", "--game", game, "--deal", deal, "--moves", moves.join(" ")]).trim().split("\n");
  return Object.fromEntries(lines.map((line) => line.split(":")).map(([place, cards]) => [place, cards.trim().split(" ")]));
}

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });

  for (const [game, deal, mostTaps] of [["forty-thieves", "2", 90], ["spider", "2", 30]]) {
    test(`a fresh deal of ${game} is entered in ${mostTaps} taps, and followed to its end`, async ({ table, page }) => {
      test.slow();
      const line = game === "spider" ? JSON.parse(thieves(["survey", "--game", game, "--deals", deal, "--player", "hints"])).played : wins[deal];
      let taps = 0;
      const tap = (name) => (taps++, table.button(name).tap());
      const name = async ([rank, suit]) => (await tap(RANKS[rank]), tap(`${RANKS[rank]} of ${SUITS[suit]}`));
      await table.open();
      await tap("New game");
      await tap("Your own cards");
      await table.dialog.getByLabel("Game", { exact: true }).selectOption(game);
      taps += 2;
      const dealt = realCards(game, deal);
      for (let pile = 1; pile <= 10; pile++) for (const card of dealt[pile].filter((card) => !card.includes("<"))) await name(card);
      await tap("Play");
      expect(taps).toBeLessThanOrEqual(mostTaps);

      for (const [nth, move] of line.entries()) {
        await table.play([move], "keys");
        while (await page.locator(".question").count()) {
          const [before, pile] = [realCards(game, deal, line.slice(0, nth)), (await page.locator(".question").textContent()).match(/\d+/)];
          const card = move === "s" ? before.stock[pile ? pile - 1 : 0] : realCards(game, deal, line.slice(0, nth + 1))[pile].at(-1);
          await (nth % 4 ? page.keyboard.type(card) : name(card));
        }
      }
      expect(await table.moves()).toBe(line.length);
      await expect(page.locator(".victory, .dead-end")).toBeVisible();
    });
  }
});

test("the editor and the question work by keys alone, and axe finds nothing in them", async ({ table, page }) => {
  const faults = async () => (await table.settled(), await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
  await table.open("#deal=2&game=spider");
  await table.press("New game", "Your own cards");
  await expect(page.locator(".board")).toBeFocused();
  await page.keyboard.type("as2s3s4s5s6s7s8s9s10sks");
  await page.keyboard.press("m");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(table.dialog.getByRole("button", { name: /^Pile 9: king of spades, on nine of spades/ })).toBeFocused();
  await page.keyboard.press("Delete");
  expect(await faults()).toEqual([]);
  await table.button("Play").press("Enter");
  await page.keyboard.type("45");
  await expect(page.getByText("Which card came up in pile 4?")).toBeFocused();
  expect(await faults()).toEqual([]);
  await page.keyboard.type("qh");
  await expect(table.place("4")).toBeFocused();
  await expect(table.place("4")).toHaveAccessibleName("Pile 4: queen of hearts, on 4 face down");
});

test("an import in UTF-16 with no byte-order mark is refused by name", async ({ table, page }) => {
  await table.open();
  await table.press("Statistics");
  const buffer = Buffer.from('{"version":1}', "utf16le");
  await page.getByLabel("Import").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await expect(table.dialog).toContainText("mine.json has zero bytes, as UTF-16 with no byte-order mark has");
});
