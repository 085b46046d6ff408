// One visit in each of the other engines. With ALL_ENGINES set, one that is missing is a failure.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { By, until } from "selenium-webdriver";
import { archivedGames } from "../support/archive.js";
import { startStaticHost } from "../support/server.js";
import { engines } from "./drivers.js";

const PATIENCE = 20_000;
const oldExport = fileURLToPath(new URL("../../testdata/version-1/export.json", import.meta.url));

for (const { name, start, lacks } of engines) {
  const skip = !process.env.ALL_ENGINES && lacks.length > 0 && `needs ${lacks.join(" and ")}`;
  describe(name, { skip }, () => {
    let driver, stop, host;
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
    const reads = (selector, text) => driver.wait(() => driver.executeScript((selector, text) => document.querySelector(selector)?.textContent.includes(text), selector, text), PATIENCE, `${selector} lacks ${text}`);
    const press = async (selector) => (await driver.wait(until.elementIsVisible(await find(selector)), PATIENCE)).click();
    const pointTo = async (place) => ({ origin: await find(`[data-pile="${place}"]`), duration: 0 });
    const click = async (place) => driver.actions().move(await pointTo(place)).click().perform();
    // Firefox's refresh command would bypass the service worker.
    const visit = async (link = "") => {
      await driver.get("about:blank");
      await driver.get(host.url + link);
      await find("[data-card]");
    };

    before(async () => {
      assert.deepEqual(lacks, []);
      [{ driver, stop }, host] = await Promise.all([start(), startStaticHost()]);
      await driver.manage().window().setRect({ width: 1280, height: 900 });
    });
    after(() => Promise.all([stop?.(), host?.stop()]));

    test("a link deals its cards, and clicks move them", async () => {
      await visit("#deal=2");
      for (const place of ["stock", "2", "1"]) await click(place);
      await find('[data-card="9S"][data-in="1"]');
      await reads(".moves", "2 moves");
    });

    test("a drag sends a card home", async () => {
      await driver.actions().move(await pointTo("2")).press().move(await pointTo("f5")).move(await pointTo("f7")).release().perform();
      await find('[data-card="AD"][data-in="f7"]');
    });

    test("the worker gives a hint", async () => {
      await press(".tool.hint");
      await find(".place.hinted");
      assert.deepEqual(await driver.findElements(By.css(".warning")), []);
    });

    test("the archive alone brings the game back after a reload", async () => {
      await driver.wait(async () => (await driver.executeScript(archivedGames)).includes("2-f"), PATIENCE, "the last move is not archived");
      await driver.get(`${host.url}icon.svg`);
      await driver.executeScript(() => [localStorage.clear(), sessionStorage.clear()]);
      await visit();
      await reads(".moves", "3 moves");
    });

    test("an export of the first release imports", async () => {
      await press(".tool.statistics");
      await (await find("input[type=file]")).sendKeys(oldExport);
      await reads("dialog .said:not(.fault)", "Imported 9 games");
      await reads(".figures dd", "7");
      await press("dialog [aria-label=Close]");
    });

    test("the picker reads, and changes the game", async () => {
      await press(".game");
      const [entry, picture] = await driver.executeScript((entry) => [entry, entry.firstChild].map((part) => part.getBoundingClientRect().toJSON()), await find(".game-list button"));
      assert.ok(picture.width < entry.width / 2 && entry.height < 200, JSON.stringify({ entry, picture }));
      const [emblem, layout] = await Promise.all([":first-child", ":last-child"].map(async (nth) => (await find(`.emblems > ${nth}`)).getRect()));
      assert.ok(emblem.x + emblem.width <= layout.x, JSON.stringify({ emblem, layout }));
      await driver.findElement(By.xpath("//*[@class='game-list']/button[.//strong='Josephine']")).click();
      await reads(".game", "Josephine");
    });

    test("it plays and gives hints offline", async () => {
      await driver.wait(() => driver.executeScript(() => Boolean(navigator.serviceWorker.controller)), PATIENCE);
      host.stop();
      await visit();
      await click("stock");
      await reads(".moves", "5 moves");
      await press(".tool.hint");
      await find(".place.hinted");
      assert.deepEqual(await driver.findElements(By.css(".warning")), []);
    });
  });
}
