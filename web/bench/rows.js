// Statistics, and the rows of the table as cmd/bench reads them.

/** @typedef {{what: string, target: string, result: string, met: boolean}} Row */

/** The middle figure, or the greater of the two in the middle. @param {number[]} figures */
export const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** The median of each round's ratio. @type {(figures: number[], base: number[]) => number} */
export const medianRatio = (figures, base) => median(figures.map((figure, round) => figure / base[round]));

/**
 * Takes a figure from each contender in turn, round after round.
 * @template T
 * @param {number} rounds
 * @param {(() => Promise<T>)[]} contenders
 * @returns {Promise<T[][]>} by contender, then by round
 */
export async function interleave(rounds, contenders) {
  const all = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, contender] of contenders.entries()) all[i].push(await contender());
  }
  return all;
}

/** @type {(what: string, target: string, met: boolean, result: string) => Row} */
export const row = (what, target, met, result) => ({ what, target, met, result });

/** @type {(what: string, target: number, ratio: number, detail: string) => Row} */
export const atLeast = (what, target, ratio, detail) =>
  row(what, `≥ ${target}×`, ratio >= target, `${ratio.toFixed(2)}× (${detail})`);

/** @type {(what: string, target: number, ratio: number, detail: string) => Row} */
export const atMost = (what, target, ratio, detail) =>
  row(what, `≤ ${target}×`, ratio <= target, `${ratio.toFixed(2)}× (${detail})`);
