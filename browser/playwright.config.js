import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions, viewport: { width: 1280, height: 800 }, actionTimeout: 15_000 },
});
