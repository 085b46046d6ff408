import { expect, offlineTest, phone, test } from "../support/fixtures.js";
import { dealLink, gameLink, wins } from "../support/games.js";
import { thieves } from "../support/server.js";

const does = (page, name) => page.locator(`[data-does=${name}]:visible`).first().click();

test.describe("in a Swiss browser", () => {
  test.use({ locale: "fr-CH" });

  test("the page is French, fetches no other language, and Settings changes it with the game in hand", async ({ table, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+\.words/) ?? [])));
    await table.open(dealLink(2));
    await table.play("s");
    await table.press("Réglages");
    await expect(table.dialog).toContainText("modèle de langage");
    expect(fetched).toEqual(["fr-table.words", "fr.words"]);
    await expect(page.locator("[rel=manifest]")).toHaveAttribute("href", "manifest-fr.webmanifest");

    const queen = () => page.locator("[data-card=QC] .rank").first().getAttribute("d");
    const french = await queen();
    await table.dialog.getByLabel("Garder J, Q et K").click();
    await expect.poll(queen).not.toBe(french);
    await table.dialog.getByLabel("Langue").selectOption("Deutsch");
    await expect(table.dialog.getByLabel("Sprache (Language)")).toBeFocused();
    await table.press("Schließen");
    await expect(table.place("w")).toHaveAccessibleName("Ablage, 1 Karte: Pik-König");
    await table.reload();
    await expect(page.locator(".tally")).toContainText("Vierzig Räuber");
    await expect(page.locator(".moves")).toHaveText("1 Zug");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });

  offlineTest("it works offline, and says so when another language cannot be had", async ({ table, page }) => {
    await table.press("Aide");
    await expect(table.dialog).toContainText("les règles");
    await table.press("Fermer", "Réglages");
    await table.dialog.getByLabel("Langue").selectOption("Deutsch");
    await expect(table.dialog.getByRole("alert")).toContainText("Cette langue n’a pas pu être chargée");
    await expect(page.locator("html")).toHaveAttribute("lang", "fr-CH");
  });
});

/** Runs in the page. Text that is cut off, and in the pseudo-language any word in plain letters. */
function flaws(isPseudo) {
  // The product's name, keys, dates, links, and the names that are the same in every language.
  const kept = /Thieves|Tab|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*|http\S+|English|Français|Deutsch/g;
  const isEnglish = (text) => isPseudo && /[a-z]{2}/i.test(text.replace(kept, ""));
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#page");
  const named = [...root.querySelectorAll("*")].flatMap((it) => ["aria-label", "title", "aria-description"].map((name) => it.getAttribute(name) ?? ""));
  const found = named.filter(isEnglish).map((text) => `English: ${text}`);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, parent] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
    if (isEnglish(text) && !parent.closest(".other-names")) found.push(`English: ${text}`);
    const around = [];
    for (let it = parent; it !== root.parentElement; it = it.parentElement) around.push([it, getComputedStyle(it)]);
    const isUnseen = !parent.checkVisibility({ visibilityProperty: true }) || around.some(([, style]) => style.clipPath !== "none");
    // The heading leaves out whole what it has no room for.
    if (!text || isUnseen || parent.closest(".deal, .tally p + p, textarea")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    for (const [it, style] of around.filter(([it, style]) => it.matches("button, svg") || style.overflowX !== "visible")) {
      const room = it.getBoundingClientRect();
      const isTooTall = (it.matches("[data-fit]") || style.overflowY !== "auto") && (box.top < room.top - 3 || box.bottom > room.bottom + 3);
      if (box.left < room.left - 1 || box.right > room.right + 1 || isTooTall) found.push(`cut off: ${text}`);
    }
  }
  return [...new Set(found)];
}

async function tour(table, page, isPseudo) {
  const found = [];
  const look = async (name) => {
    await page.waitForTimeout(200);
    found.push(...(await page.evaluate(flaws, isPseudo)).map((flaw) => `${name}, ${flaw}`));
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${test.info().titlePath[1].replaceAll(" ", "_")}-${name}.png` });
  };
  const visit = async (button, inner, name = button) => {
    await does(page, button);
    if (inner) await table.dialog.locator(inner).click();
    await table.dialog.locator("details").evaluateAll((groups) => groups.forEach((group) => (group.open = true)));
    await look(name);
    await page.keyboard.press("Escape");
  };
  await table.open(dealLink(2));
  await look("greeting");
  await table.hint();
  await look("hint");
  for (const button of ["new", "games", "coach", "settings", "help"]) await visit(button);
  await visit("new", ".halves:not(.on-phones) button >> nth=0", "daily");
  await visit("coach", ".choice button >> nth=2", "school");

  await table.open(dealLink(2, wins[2].slice(0, -12)));
  await does(page, "auto");
  await look("win");
  await visit("share");
  await visit("statistics");
  await table.reload();
  await look("today");
  await does(page, "todays-drill");
  await table.dock.waitFor();
  await look("drill");
  await page.keyboard.press("s");
  await page.locator(".caption.right, .caption.wrong").waitFor();
  await look("ruling");
  await page.keyboard.press("Escape");

  const { played } = JSON.parse(thieves(["survey", "--game", "spider", "--deals", "2", "--player", "hints"]));
  await table.open(gameLink("spider", 2, played.slice(0, -1)));
  await table.play(played.slice(-1), "keys");
  await page.locator(".dead-end .par:not(:empty)").waitFor();
  await look("dead-end");
  await table.open(dealLink(2, Array(12).fill("s")));
  await does(page, "coach");
  await table.dialog.locator(".choice button").nth(1).click();
  await page.locator(".caption strong:not(:empty)").waitFor();
  await look("review");
  await table.dock.locator(".buttons button:visible").nth(1).click();
  await look("answer");
  await page.keyboard.press("Escape");

  await does(page, "new");
  await table.dialog.locator(".halves:not(.on-phones) button").nth(1).click();
  await table.dialog.locator("select").selectOption("spider");
  await look("editor");
  for (const rank of "23456789TK") await page.locator(".board").press(rank), await table.dialog.locator(".pad .spades[data-is-chosen=true]").click();
  await table.dialog.locator(".editor-bar .primary").click();
  await page.keyboard.press("s");
  await look("naming");
  return found;
}

const screens = { phone: { ...phone, viewport: { width: 360, height: 640 } }, desktop: { viewport: { width: 1440, height: 900 } } };
for (const [locale, screen] of [["en-XA", "phone"], ["en-XA", "desktop"], ["fr", "phone"], ["de", "phone"]]) {
  test.describe(`${locale} on a ${screen}`, () => {
    test.use({ ...screens[screen], locale, reducedMotion: "reduce" });
    test("nothing is cut off, or left in English", async ({ table, page }) => {
      test.slow();
      expect(await tour(table, page, locale === "en-XA")).toEqual([]);
    });
  });
}
