// A player at the page, who knows only what the page publishes.

const placeId = (name) => ({ w: "waste", s: "stock", f: "f1" })[name] ?? name;

const keyOf = (name) => ({ 10: "0", 11: "i", 12: "o", 13: "p", 14: "j", 15: "k", 16: "l" })[name] ?? name;

export class Table {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.message = page.locator(".line");
    this.warning = page.locator(".warning");
    this.dock = page.locator(".dock");
    this.dialog = page.getByRole("dialog");
  }

  async open(link = "") {
    await this.page.goto(this.url + link);
    await this.page.locator("[data-card]").first().waitFor();
    await this.ready();
  }

  async reload() {
    await this.ready();
    await this.page.reload();
    await this.page.locator("[data-card]").first().waitFor();
    await this.ready();
  }

  /** Waits for a chosen game or problem, which may have to be fetched or read from the archive. */
  ready() {
    return this.page.locator(".felt[aria-busy=true]").waitFor({ state: "detached" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.ready();
    }
  }

  async turnOn(...settings) {
    await this.press("Settings");
    await this.dialog.locator("details").first().waitFor();
    await this.dialog.locator("details").evaluateAll((groups) => groups.forEach((group) => (group.open = true)));
    for (const setting of settings) await this.dialog.getByLabel(setting).check();
    await this.press("Close");
  }

  place(name) {
    return this.page.locator(`[data-pile="${placeId(name)}"]`);
  }

  card(place, index) {
    return this.page.locator(`[data-in="${place}"][data-index="${index}"]`);
  }

  /** Each place's cards from the buried one up, with `?` for those face down. */
  async cards() {
    await this.ready();
    return this.page.evaluate(() => {
      const places = Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((place) => [place.dataset.pile, []]));
      for (const { dataset } of document.querySelectorAll("[data-in]")) places[dataset.in][dataset.index] = dataset.card ?? "?";
      return places;
    });
  }

  async moves() {
    await this.ready();
    return Number((await this.page.locator(".tally .moves").textContent()).split(" ")[0]);
  }

  /** The middle of each place's free card, where it is or will come to rest. */
  centres(...names) {
    const ids = names.map(placeId);
    return this.page.evaluate((ids) => ids.map((id) => {
      const box = document.querySelector(`[data-pile="${id}"]`).getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }), ids);
  }

  settled() {
    return this.page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)).then(() => {}));
  }

  async click(place, options) {
    const [{ x, y }] = await this.centres(place);
    await this.page.mouse.click(x, y, options);
  }

  async drag(from, to, steps = 2) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps });
    await this.page.mouse.up();
  }

  async touch(type, ...touchPoints) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(from, to) {
    await this.touch("touchStart", from);
    await this.touch("touchMove", to);
    await this.touch("touchEnd");
  }

  /** Moves a run by its highest card, which `from` holds under `count - 1` others. */
  async carry(from, to, count, by) {
    if (by === "keys") {
      await this.place(from).focus();
      for (const key of [...Array(count - 1).fill("ArrowUp"), "Enter", keyOf(to)]) await this.page.keyboard.press(key);
      return;
    }
    await this.settled();
    const box = await this.card(from, (await this.cards())[from].length - count).boundingBox();
    const [grip, [goal]] = [{ x: box.x + box.width / 2, y: box.y + 5 }, await this.centres(to)];
    await this.join([grip, goal], by);
  }

  /** Presses the points in turn, or carries the first to the second. */
  async join(points, by) {
    if (points.length === 2 && (by === "drag" || by === "swipe")) return this[by](...points);
    for (const { x, y } of points) {
      await (by === "tap" || by === "swipe" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Plays moves by `click`, `drag`, `tap`, `swipe` or `keys`, never waiting for a card to land. */
  async play(moves, by = "click") {
    await this.ready();
    let last = "s";
    for (const move of typeof moves === "string" ? moves.split(" ") : moves) {
      const [route, count] = move.split("x");
      const names = route.split("-");
      // A second press on a stock that deals rows or shifts would be taken for a double click.
      if (move === "s" && last === "s" && !(await this.place("w").count())) await this.page.waitForTimeout(450);
      last = move;
      if (count) await this.carry(...names, Number(count), by);
      else if (by === "keys") for (const name of names) await (/^f\d/.test(name) ? this.place(name).press("Enter") : this.page.keyboard.press(keyOf(name)));
      else await this.join(await this.centres(...names), by);
    }
  }

  /** Asks for a hint, and returns the move that lights up. */
  async hint() {
    await this.page.keyboard.press("h");
    await this.page.locator(".place.hinted").waitFor();
    return this.page.evaluate(() => {
      const [from, to] = [".card.hinted", ".place.hinted"].map((lit) => document.querySelector(lit)?.dataset);
      const count = document.querySelectorAll(".card.hinted").length;
      return from ? `${from.in.replace("waste", "w")}-${to.pile.replace(/f\d+/, "f")}${count > 1 ? `x${count}` : ""}` : "s";
    });
  }

  async choose(game) {
    await this.page.locator(".game").click();
    await this.dialog.locator(":is(.families, .game-list) button", { has: this.page.getByText(game, { exact: true }) }).click();
    await this.dialog.waitFor({ state: "hidden" });
  }

  async coach(name) {
    await this.press("Coach");
    await this.dialog.getByRole("button", { name, exact: true }).click();
  }

  async showWin() {
    await this.coach("Can I still win?");
    await this.message.getByRole("button", { name: "Show me" }).click();
  }

  /** The figures of the statistics, by name. */
  async statistics() {
    await this.press("Statistics");
    await this.dialog.locator(".figures").first().waitFor();
    const figures = await this.dialog.locator(".figures div").evaluateAll((rows) => rows.map((row) => [...row.children].map((part) => part.textContent)));
    await this.press("Close");
    return Object.fromEntries(figures);
  }
}
