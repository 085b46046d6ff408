// Every test gets a table, and fails on a script error or a request to another host.
import { test as base, expect } from "@playwright/test";
import { slowArchive } from "./archive.js";
import { startGame, startStaticHost } from "./server.js";
import { Table } from "./table.js";

export { expect };

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  game: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const game = await startGame();
      await use(game);
      game.stop();
    },
    { scope: "worker" },
  ],
  table: async ({ page, context, game }, use) => {
    const faults = [];
    if (process.env.SLOW_ARCHIVE) await context.addInitScript(slowArchive);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    await use(new Table(page, game.url));
    expect(faults).toEqual([]);
  },
  secondTab: async ({ context, game }, use) => use(new Table(await context.newPage(), game.url)),
});

/** As `test`, but the table has been visited once and its host has gone. */
export const offlineTest = test.extend({
  table: async ({ table, page }, use) => {
    const host = await startStaticHost();
    table.url = host.url;
    await table.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await table.reload();
    await use(table);
  },
});
