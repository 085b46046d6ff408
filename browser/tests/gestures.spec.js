import { expect, phone, test } from "../support/fixtures.js";
import { dealLink, laidOut, positionLink } from "../support/games.js";

test("one click only selects, and lights the legal places", async ({ table, page }) => {
  await table.open(dealLink(2, ["2-1"]));
  await table.card("2", 2).click();
  await expect(page.locator(".held")).toHaveAttribute("data-card", "AD");
  await expect(page.locator(".legal")).toHaveAttribute("data-pile", "f7");
  expect(await table.moves()).toBe(1);
  await table.place("f2").click();
  expect((await table.cards()).f7).toEqual(["AD"]);
});

test("a double click goes home, else onto a build, else into an empty pile", async ({ table }) => {
  await table.open(laidOut(["4D KC 8S AH", "9S", "2H"]));
  for (let times = 0; times < 3; times++) await table.click("1", { clickCount: 2 });
  expect(await table.cards()).toMatchObject({ f5: ["AH"], 1: ["4D"], 2: ["9S", "8S"], 4: ["KC"] });
});

test("a right click sends a card home", async ({ table }) => {
  await table.open(laidOut(["AS AH"]));
  await table.click("1", { button: "right" });
  expect(await table.cards()).toMatchObject({ 1: ["AS"], f5: ["AH"] });
});

test("a triple click moves one card and loses none", async ({ table }) => {
  await table.open(laidOut(["AS AH"]));
  await table.click("1", { clickCount: 3 });
  const cards = await table.cards();
  expect([cards[1], Object.values(cards).flat().length]).toEqual([["AS"], 104]);
});

test("a click that finished a move does not begin a double click", async ({ table }) => {
  await table.open(laidOut(["2H", "KS AH"]));
  await table.click("2");
  await table.click("1", { clickCount: 2 });
  expect((await table.cards())[1]).toEqual(["2H", "AH"]);
});

test("the grab point stays under the pointer, and a near miss lands", async ({ table, page }) => {
  await table.open(laidOut(["9S", "KD", "KD", "8S"]));
  const [card, neighbour] = [await table.card("4", 0).boundingBox(), await table.card("2", 0).boundingBox()];
  await page.mouse.move(card.x + 10, card.y + 50);
  await page.mouse.down();
  await page.mouse.move(neighbour.x - card.width / 2 + 5, card.y + 80, { steps: 4 });
  const carried = await table.card("4", 0).boundingBox();
  expect(Math.abs(carried.x - (neighbour.x - card.width / 2 - 5))).toBeLessThanOrEqual(1);
  expect(carried.y).toBe(card.y + 30);
  await page.mouse.up();
  expect((await table.cards())[1]).toEqual(["9S", "8S"]);
});

test("an illegal drop slides back and says why", async ({ table }) => {
  await table.open(dealLink(2));
  const before = await table.card("2", 3).boundingBox();
  await table.play("2-5", "drag");
  await expect(table.message).toContainText("The nine of spades does not go on the ten of hearts");
  await table.settled();
  expect(await table.card("2", 3).boundingBox()).toEqual(before);
});

test("pressing a buried card lights its twin, or says where it is", async ({ table, page }) => {
  await table.open(dealLink(2));
  await table.card("2", 0).click({ position: { x: 20, y: 8 } });
  await expect(page.locator(".twin")).toHaveAttribute("data-in", "5");
  await table.card("2", 2).click({ position: { x: 20, y: 8 } });
  await expect(table.message).toContainText("Its twin is not yet seen");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("fast taps turn exactly that many cards, without zooming", async ({ table, page }) => {
    await table.open(dealLink(2));
    const [{ x, y }] = await table.centres("s");
    for (let taps = 0; taps < 25; taps++) await page.touchscreen.tap(x, y);
    expect((await table.cards()).waste).toHaveLength(25);
    await expect(page.locator(".stock-count")).toHaveText("39");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("the tap that wins does not press a button that appears under it", async ({ table, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await table.open(positionLink("foundations: KC KC KH KH KD KD KS QS\n5: KS"));
    await table.turnOn("One tap to move");
    await page.addStyleTag({ content: "#victory-room { inset: 0 !important; width: auto !important; height: auto !important } .victory .primary { z-index: 1; position: fixed; inset: 0; width: 100%; height: 100% }" });
    const [{ x, y }] = await table.centres("5");
    await page.touchscreen.tap(x, y);
    await expect(page.getByText("You won!")).toBeAttached();
    await page.touchscreen.tap(x, y + 60);
    await expect(page.getByText("You won!")).toHaveCount(0);
  });

  test("a cancelled touch puts the card back", async ({ table, page }) => {
    await table.open(dealLink(2));
    const [from, to] = await table.centres("2", "1");
    await table.touch("touchStart", from);
    await table.touch("touchMove", to);
    await table.touch("touchCancel");
    await expect(page.locator(".held")).toHaveCount(0);
    expect(await table.moves()).toBe(0);
  });
});
