// What is stored of a piece of work.

import { t } from "../shell/texts.js";

/**
 * @typedef {object} Work see Work in cmd/internal/app/autosave
 * @property {string} scenario
 * @property {string} points
 * @property {string} generator
 * @property {string} name
 * @property {number} count
 * @property {boolean} [pictures]
 * @property {string} [drawing]
 *
 * @typedef {object} Version
 * @property {string} id of the document
 * @property {boolean} draft a draft is an example that has only been run. It is reopened, but not listed
 * @property {number} time of the change
 * @property {string} writer the visit that made the change
 * @property {number} serial grows with each change in a visit
 * @property {string} base the stamp of the version that the writer opened
 * @property {string} pointsId changes when the points do
 *
 * @typedef {Work & Version} Entry
 * @typedef {Omit<Entry, "scenario" | "points">} Summary
 */

/**
 * Work with no name of its own is given one in the reader's language.
 * @param {{name: string}} work
 */
export const nameOf = ({ name }) => name || t("page.data.own");

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** This names the visit: the page from its loading until it is left. */
export const VISIT = newId();

let serial = 0;

/** Returns what marks a change as the latest of this visit. */
export const nextChange = () => ({ writer: VISIT, serial: ++serial });

/** @param {Summary} version */
export const stampOf = ({ writer, serial }) => `${writer} ${serial}`;

/**
 * Returns the id of the copy that holds a writer's changes if another has changed the document first.
 * @param {{id: string, writer: string}} version
 */
export const copyId = ({ id, writer }) => `${id}.${writer}`;
