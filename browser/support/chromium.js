// How to start the system's Chromium, for the tests and the benchmark alike.
import { onPath } from "./path.js";

// Where none is found, Playwright falls back on the one from `npx playwright install chromium`.
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome") };
