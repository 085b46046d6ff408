// Known games, and links to them.
import { readFileSync } from "node:fs";

const testdata = (name) => readFileSync(new URL(`../../testdata/${name}`, import.meta.url), "utf8");

/** A winning line for each of a few deals. */
export const wins = Object.fromEntries(
  testdata("wins.txt").trim().split("\n").map((line) => line.split(": ")).map(([deal, moves]) => [deal, moves.split(" ")]),
);

export const dealLink = (deal, moves = []) => `#deal=${deal}${moves.length ? `&moves=${moves.join(",")}` : ""}`;
export const gameLink = (game, deal, moves) => `${dealLink(deal, moves)}&game=${game}`;
/** The name of each game but the classic one, in the order of the list. */
export const relatives = [...testdata("relatives.txt").matchAll(/^game: (.*)$/gm)].map(([, name]) => name);
export const positionLink = (text) => `#position=${encodeURIComponent(text)}`;
export const fullest = positionLink(testdata("fullest.txt"));
export const nearlyWon = dealLink(2, wins[2].slice(0, -12));

/** The piles as given, with the rest of the pack in the stock or the waste. */
export function laidOut(piles, rest = "stock") {
  const pack = [..."CCSSHHDD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  for (const card of piles.flatMap((pile) => pile.split(" "))) pack.splice(pack.indexOf(card), 1);
  return positionLink([...piles.map((pile, index) => `${index + 1}: ${pile}`), `${rest}: ${pack.join(" ")}`].join("\n"));
}

/** A game whose last move is proved to lose. */
export const blunder = { deal: 2, moves: [...wins[2].slice(0, 60), ...Array(25).fill("s")] };

/** Of each family, a game that the hints play to a dead end. */
export const lostByHints = [...testdata("dead-ends.txt").matchAll(/game: (.*)\ndeal: (.*)\nmoves: (.*)/g)].map(([, game, deal, moves]) => ({ game, deal, moves: moves.split(" ") }));
