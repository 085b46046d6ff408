// A browser with a profile on disk, whose processes can be killed.
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { Table } from "./table.js";

export async function startWithProfile(profile, url) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, serviceWorkers: "block" });
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const kill = async () => {
    const closed = once(context, "close");
    // The browser leads a group that holds all its processes.
    process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
  };
  return { table: new Table(context.pages()[0], url), kill };
}
