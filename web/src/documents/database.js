// The documents in IndexedDB. A document's summary, scenario and points are in three stores, so that
// a list reads no points and a step of the run writes none.

import { copyId, stampOf } from "./entry.js";

/** @import { Entry, Summary } from "./entry.js" */

const STORES = ["summaries", "scenarios", "points"];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("perceptron", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Runs an action in one transaction, and resolves once that is committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => Promise<T>} action
 */
async function transact(mode, action) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORES, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([action(...STORES.map((name) => transaction.objectStore(name))), committed]);
    return result;
  } catch (error) {
    connection = undefined; // A browser may close a connection at any time, and the next one may work.
    throw error;
  }
}

/** @returns {Promise<Summary[]>} */
export const list = () => transact("readonly", (summaries) => resultOf(summaries.getAll()));

/**
 * @param {string} id
 * @returns {Promise<Entry | undefined>}
 */
export const read = (id) =>
  transact("readonly", async (...stores) => {
    const [summary, scenario, points] = await Promise.all(stores.map((store) => resultOf(store.get(id))));
    return summary && { ...summary, scenario, points };
  });

/**
 * Stores an entry, but never over a change that its writer has not seen: it then becomes a copy.
 * Writing an entry twice, or after a later one, changes nothing.
 * @param {Entry} entry
 * @returns {Promise<string>} the id of the document that holds it
 */
export const write = ({ scenario, points, ...summary }) =>
  transact("readwrite", async (summaries, scenarios, tables) => {
    /** @type {Summary | undefined} */
    let stored = await resultOf(summaries.get(summary.id));
    while (stored && stored.writer !== summary.writer && stampOf(stored) !== summary.base) {
      summary.id = copyId(summary);
      stored = await resultOf(summaries.get(summary.id));
    }
    if (stored?.writer === summary.writer && stored.serial >= summary.serial) return summary.id;
    if (stored?.pointsId !== summary.pointsId) tables.put(points, summary.id);
    scenarios.put(scenario, summary.id);
    summaries.put(summary, summary.id);
    return summary.id;
  });

/** @param {string} id */
export const remove = (id) =>
  transact("readwrite", async (...stores) => {
    for (const store of stores) store.delete(id);
  });

/**
 * Removes the oldest drafts. It lists and removes in one transaction, so none has become a document meanwhile.
 * @param {number} kept how many stay
 */
export const removeOldDrafts = (kept) =>
  transact("readwrite", async (...stores) => {
    /** @type {Summary[]} */
    const summaries = await resultOf(stores[0].getAll());
    const drafts = summaries.filter(({ draft }) => draft).sort((a, b) => b.time - a.time);
    for (const { id } of drafts.slice(kept)) for (const store of stores) store.delete(id);
  });
