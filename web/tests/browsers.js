// The tests drive the system's browsers and download none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const chromiumFlags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];

/**
 * The program that an environment variable names, or else the first of names on PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, ...names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name)));
  const path = process.env[variable] ?? candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`${names[0]} is not on PATH: install it, or set ${variable} to its path`);
  return path;
}
