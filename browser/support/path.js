import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first program on the PATH that has one of the names. */
export const onPath = (...names) => process.env.PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name))).find(existsSync);
