// How to start the system's Chromium, for the tests and the benchmark alike.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome"];
const onPath = process.env.PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));

// Where none is found, Playwright falls back on the one from `npx playwright install chromium`.
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) };
