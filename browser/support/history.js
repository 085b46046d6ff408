// Made-up histories of many games, as exports and as the first release stored them.
import { wins } from "./games.js";

/** Every tenth is a real win. The others are given up after some 200 steps of drawing and undoing. */
export function games(count) {
  const winnable = Object.keys(wins);
  return Array.from({ length: count }, (_, nth) => {
    const won = nth % 10 === 0 && winnable[(nth / 10) % winnable.length];
    const line = won ? wins[won] : [...Array(70).fill(["s", "u"]).flat(), ...Array(60).fill("s")];
    const moves = won ? line.length : 60;
    const game = {
      id: (nth + 1).toString(16).padStart(16, "0"),
      start: `game: forty-thieves\ndeal: ${won || 100_000 + nth}`,
      link: null,
      linked_moves: 0,
      previous: null,
      started: 1_600_000_000_000 + nth * 3_600_000,
      millis: 600_000,
      hints: 0,
      abandoned: !won,
      best: won ? { millis: 600_000, moves } : null,
      moves,
      home: won ? 104 : 0,
    };
    return { game, journal: `${line.join(" ")} ` };
  });
}

export const exportOf = (games) => JSON.stringify({ version: 1, settings: {}, current: games.at(-1).game.id, games });

export const localStorageOf = (games) => [
  ...games.map(({ game, journal }) => [`thieves.game.${game.id}`, JSON.stringify({ version: 1, game, pages: 0, journal })]),
  ["thieves.current", JSON.stringify({ version: 1, game: games.at(-1).game.id })],
];
