import { expect, test } from "../support/fixtures.js";
import { dealLink } from "../support/games.js";

test.use({ serviceWorkers: "block" });

/** Gives every search a budget that it could not spend in a day, and counts the worker's answers from then on. */
function searchForEver() {
  const post = Worker.prototype.postMessage;
  Object.assign(window, { answers: 0, isSearching: false });
  Worker.prototype.postMessage = function ([lane, id, question]) {
    this.onmessage = ({ data }) => (data.length ? (window.answers += Number(window.isSearching)) : (window.isSearching = true));
    post.call(this, [lane, id, question?.replace(/^(\{"Verdict":.*,)\d+/, `$1${1e12}`)]);
  };
}

test("a hint does not wait for a long search, and nor does a move", async ({ table, page }) => {
  await page.addInitScript(searchForEver);
  await table.open(dealLink(3));
  await table.coach("Can I still win?");
  await page.waitForFunction(() => window.isSearching);
  await table.play(await table.hint());
  expect([await table.moves(), await page.evaluate(() => window.answers)]).toEqual([1, 1]);
});

async function playsOnWithout(table) {
  await table.play(await table.hint());
  expect(await table.moves()).toBe(1);
}

test("if the worker cannot load, the page says so, Hint still works, and a later try recovers", async ({ table, context }) => {
  await context.route("**/coach.wasm*", (route) => route.abort());
  await table.open(dealLink(2));
  await table.hint();
  await expect(table.warning).toContainText("The coach has stopped: it could not be fetched");
  await playsOnWithout(table);
  await context.unrouteAll();
  await table.coach("Can I still win?");
  await expect(table.message).toContainText("Winnable");
});

test("if the worker runs out of memory, the page says so and play goes on", async ({ table, page }) => {
  await table.open(dealLink(3));
  await table.press("Coach");
  await expect(table.dialog.locator(".chance")).toContainText("%");
  await page.workers()[0].evaluate(() => {
    for (let pages = 1 << 15; pages >= 1; pages /= 2) {
      try {
        self.memory.grow(pages);
      } catch {
        // Less may still be free.
      }
    }
  });
  await table.press("Can I still win?");
  await expect(table.warning).toContainText("The coach has stopped");
  await playsOnWithout(table);
});
