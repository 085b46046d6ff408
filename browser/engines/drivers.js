// Firefox and WebKit, by WebDriver. Playwright drives only builds of its own.
import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../support/path.js";

process.env.SE_OFFLINE = "true";

async function startFirefox() {
  const options = new firefox.Options().setBinary(onPath("firefox-esr", "firefox")).addArguments("-headless");
  const service = new firefox.ServiceBuilder(onPath("geckodriver"));
  const driver = await new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
  return { driver, stop: () => driver.quit() };
}

async function startWebKit() {
  const port = await findFreePort();
  const server = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 30_000);
  const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
  return { driver, stop: () => driver.quit().finally(() => process.kill(-server.pid)) };
}

/** Each with the programs that it lacks on this machine. */
export const engines = [
  { name: "Firefox", start: startFirefox, needs: [["firefox-esr", "firefox"], ["geckodriver"]] },
  { name: "WebKit", start: startWebKit, needs: [["WebKitWebDriver"], ["xvfb-run"]] },
].map((engine) => ({ ...engine, lacks: engine.needs.filter((names) => !onPath(...names)).map(([name]) => name) }));
