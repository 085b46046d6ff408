import { expect, test } from "../support/fixtures.js";
import { dealLink } from "../support/games.js";

test.use({ serviceWorkers: "block" });

/** Holds the worker's answers back until `release()` is called in the page. */
function delayAnswers() {
  const [held, listen] = [[], Worker.prototype.addEventListener];
  Worker.prototype.addEventListener = function (name, listener, ...rest) {
    listen.call(this, name, name === "message" ? (event) => event.data.length && held.push(() => listener(event)) : listener, ...rest);
  };
  window.held = held;
  window.release = () => held.splice(0).forEach((deliver) => deliver());
}

test("an answer about a position that the player has left is never shown", async ({ table, page }) => {
  await page.addInitScript(delayAnswers);
  await table.open(dealLink(2));
  for (const ask of [() => table.press("Hint"), ...["Can I still win?", "Rescue", "Show me"].map((name) => () => table.coach(name))]) {
    await ask();
    await page.waitForFunction(() => window.held.length);
    await table.play("s");
    await page.evaluate(() => window.release());
    await expect(table.message).toHaveText("");
    await expect(page.locator(".hinted, .dock")).toHaveCount(0);
  }
  expect(await table.moves()).toBe(4);
});

test("a late hint leaves the card in the hand", async ({ table, page }) => {
  await page.addInitScript(delayAnswers);
  await table.open(dealLink(2));
  await table.press("Hint");
  await page.waitForFunction(() => window.held.length);
  await table.click("2");
  await page.evaluate(() => window.release());
  await table.click("1");
  expect(await table.moves()).toBe(1);
});

test("a hint does not wait for a long search, and nor does a move", async ({ table }) => {
  await table.open(dealLink(1));
  await table.coach("Can I still win?");
  await table.press("Think longer");
  await table.message.getByRole("button").click({ timeout: 60_000 });
  await table.play(await table.hint());
  expect(await table.moves()).toBe(1);
});

async function playsOnWithout(table) {
  await table.play(await table.hint());
  expect(await table.moves()).toBe(1);
}

test("if the worker cannot load, the page says so, Hint still works, and a later try recovers", async ({ table, context }) => {
  await context.route("**/coach.wasm*", (route) => route.abort());
  await table.open(dealLink(2));
  await table.hint();
  await expect(table.warning).toContainText("The coach has stopped");
  await playsOnWithout(table);
  await context.unrouteAll();
  await table.coach("Can I still win?");
  await expect(table.message).toContainText("Winnable");
});

test("if the worker runs out of memory, the page says so and play goes on", async ({ table, page }) => {
  await table.open(dealLink(1));
  await table.hint();
  await page.workers()[0].evaluate(() => {
    for (let pages = 1 << 15; pages >= 1; pages /= 2) {
      try {
        self.memory.grow(pages);
      } catch {
        // Less may still be free.
      }
    }
  });
  await table.coach("Can I still win?");
  await expect(table.warning).toContainText("The coach has stopped");
  await playsOnWithout(table);
});
