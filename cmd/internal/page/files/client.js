// The one way from a page to the app. No other script knows how a call travels.
//
// The types are those of package app, under the same names, and its tests compare the two.

/**
 * Each call's request, its answer, and what it reports on the way.
 * @typedef {{
 *   watch: [Api.Source, string],
 *   play: [Api.Source, string],
 *   edit: [string, Api.Loaded],
 *   bring: [Api.Delivery, Api.Brought],
 *   puzzles: [Api.Nothing, Api.Course],
 *   card: [Api.Kept, Api.Card],
 *   discard: [Api.Kept, Api.Nothing],
 *   keep: [Api.Revision, string],
 *   recall: [string, Api.Loaded],
 *   read: [Api.Delivery, Api.Loaded],
 *   check: [Api.Draft, Api.Preview],
 *   text: [Api.Draft, Api.Download],
 *   act: [Api.Act, string, Api.Position],
 *   best: [string, Api.Gauge],
 *   study: [string, Api.Nothing, Api.Progress],
 *   part: [Api.PartNumber, Api.Part],
 *   figure: [Api.FigureOrder, Api.FigureFile, Api.Progress],
 *   openFolder: [string, Api.Nothing],
 *   oneFile: [string, Api.Download],
 *   folder: [Api.FolderAct, Api.FolderNote, Api.Progress]
 * }} Api.Calls
 */

/** @typedef {Record<string, never>} Api.Nothing */
/** @typedef {{Row: number, Col: number}} Api.Tile */
/** @typedef {{text: string, error?: boolean, field?: string, line?: number, word?: string, tiles?: Api.Tile[]}} Api.Message */
/** @typedef {Api.Message & {offline?: boolean}} Api.Failure */

/**
 * @typedef {{
 *   name: string, budget: string, size: number, cells?: string[][], text?: string, moves?: string, pasted?: string, pastedName?: string
 * }} Api.Draft
 */
/** @typedef {Api.Draft & {notes?: Api.Message[]}} Api.Loaded */
/** @typedef {{draft: Api.Draft, replaces: string}} Api.Revision */
/** @typedef {{picture: string, summary: string, messages: Api.Message[], level: Api.Message[] | null}} Api.Preview */
/** @typedef {{name: string, text: string}} Api.Download */
/** @typedef {{done: number, total: number}} Api.Progress */
/** @typedef {{draft?: Api.Draft, link?: string, game?: string, moment?: Api.Moment}} Api.Source */

/** @typedef {{files: Api.NamedFile[], as: "board" | "moves" | "", review?: boolean}} Api.Delivery */
/** @typedef {{name: string, size: number}} Api.NamedFile */
/** @typedef {{url: string, text: string}} Api.Brought */
/** @typedef {{number: number, name: string, url: string, solved: boolean}} Api.Puzzle */
/** @typedef {{puzzles: Api.Puzzle[], text: string, next: Api.Puzzle, go: string}} Api.Course */
/** @typedef {{kind: string, id: string}} Api.Kept */
/** @typedef {{name: string, summary: string, picture: string, time: number}} Api.Card */

/** @typedef {{replay: string, part: number}} Api.PartNumber */
/** @typedef {{scenes: string, fillings: string}} Api.Part */
/** @typedef {{replay: string, position: number}} Api.Moment */
/** @typedef {Api.Moment & {view: string, format: string, width: string, preview: boolean}} Api.FigureOrder */
/** @typedef {{name: string, content: string, command: string, warnings: string[] | null}} Api.FigureFile */
/** @typedef {{replay: string, stop: boolean}} Api.FolderAct */
/** @typedef {{text: string, path: string}} Api.FolderNote */

/**
 * @typedef {{
 *   game: string,
 *   do?: "choose" | "step" | "put" | "take" | "level" | "hint" | "follow" | "finish" | "undo" | "redo" | "restart",
 *   line?: Api.History, chosen?: Api.Tile, corner?: Api.Tile, hint?: Api.Tile,
 *   way?: number, times?: number
 * }} Api.Act
 */
/**
 * @typedef {{
 *   game: string, line: Api.History, version: string, chosen: Api.Tile,
 *   tower: string, score: string, left: string, robot: string, toBeat: string, levels: Api.LevelOffer[],
 *   canTake: boolean, canUndo: boolean, canRedo: boolean, canRestart: boolean, event: string,
 *   hint: string, hinted: Api.Tile[] | null, first: Api.Tile | null, result: string, won: boolean, changes: Change[], scenes: string
 * }} Api.Position
 */
/** @typedef {{opening: string, turns: string[] | null, done: number}} Api.History */
/** @typedef {{height: string, cost: string, possible: boolean}} Api.LevelOffer */
/** @typedef {{version: string, best: string, note: string, share: number}} Api.Gauge */

/**
 * A way to the app. It hears each reply as a line of JSON, and resolves when there will be no more.
 * @typedef {(
 *   name: string, body: Blob, hear: (line: string) => void, signal?: AbortSignal
 * ) => Promise<unknown>} Api.Transport
 */

/* global trolls */
/* exported say, call, checkSize, saveFile, canKeepOnLeaving, keepOnLeaving */
"use strict";

const clientSettings = /** @type {{phrases: string, mostMb: string}} */ (trolls.byId("client").dataset);
/** @type {Record<string, string>} */
const phrases = JSON.parse(clientSettings.phrases);
/** @type {Api.Transport | undefined} It is lent by trolls.html, whose worker is the app. */
const toWorker = Reflect.get(window, "lentTransport");

/**
 * say returns a phrase in the page's language. The key must be spelt out, as the page is given those that it finds so.
 * @type {(key: string, ...values: unknown[]) => string}
 */
function say(key, ...values) {
  return phrases[key].replace(/\{(\d)\}/g, (_, n) => String(values[n - 1]));
}

/** @param {string} name */
const addressOfCall = name => `/api/${name}?lang=${document.documentElement.lang}`;

/** A delivery's files follow its line of JSON. @param {unknown} request */
function encodeRequest(request) {
  const { files = [] } = /** @type {{files?: File[]}} */ (request);
  const describe = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    value instanceof File ? { name: value.name, size: value.size } : value;
  return new Blob([JSON.stringify(request, describe), "\n", ...files], { type: "application/json" });
}

/** checkSize throws the Api.Failure of a file that is past the app's limit. @param {Blob} file */
function checkSize(file) {
  const { mostMb } = clientSettings;
  if (file.size > Number(mostMb) * 2 ** 20) {
    throw { error: true, text: say("edit.too.large", mostMb) };
  }
}

/**
 * It is not fetch, which fails in some browsers as the user leaves the page, as if the app had gone.
 * @type {Api.Transport}
 */
const overHTTP = (name, body, hear, signal) => new Promise(resolve => {
  const http = new XMLHttpRequest();
  let linesRead = 0;

  function readLines() {
    if (http.getResponseHeader("Content-Type")?.includes("json")) {
      const lines = http.responseText.split("\n").slice(linesRead, -1);
      linesRead += lines.length;
      lines.forEach(hear);
    }
  }

  http.onprogress = readLines;
  http.onload = http.onerror = () => resolve(readLines());
  signal?.addEventListener("abort", () => http.abort());
  http.open("POST", addressOfCall(name));
  http.send(body);
});

/**
 * call returns the app's answer, or fails with an Api.Failure. If it is abandoned, it never ends.
 * After each call the window hears of app-reached or app-lost.
 * @template {keyof Api.Calls} Name
 * @param {Name} name
 * @param {Api.Calls[Name][0]} request
 * @param {AbortSignal} [signal] abandons it
 * @param {(report: NonNullable<Api.Calls[Name][2]>) => void} [reported]
 * @returns {Promise<Api.Calls[Name][1]>}
 */
async function call(name, request, signal, reported) {
  const body = encodeRequest(request);
  /** @type {{answer?: Api.Calls[Name][1], error?: Api.Message, report?: Api.Calls[Name][2]}} */
  let last = {};
  checkSize(body);
  await (toWorker ?? overHTTP)(name, body, line => {
    last = JSON.parse(line);
    if (last.report) {
      reported?.(last.report);
    }
  }, signal);
  await new Promise(resolve => signal?.aborted || resolve(signal)); // An abandoned call never ends.
  const { answer, error } = last;
  dispatchEvent(new Event(answer === undefined && !error ? "app-lost" : "app-reached"));
  if (answer === undefined) {
    throw error ?? { error: true, offline: true, text: say("offline") };
  }
  return answer;
}

/** saveFile hands the user a file. @type {(name: string, content: BlobPart) => void} */
function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** canKeepOnLeaving is true if a revision is sure to be kept even if the tab closes. @param {Api.Revision} revision */
function canKeepOnLeaving(revision) {
  const MOST_IN_BEACON = 20000; // characters; a browser allows 64 KB
  return !toWorker && JSON.stringify(revision).length < MOST_IN_BEACON;
}

/** @param {Api.Revision} revision is kept, if it can be, even though the page is going */
function keepOnLeaving(revision) {
  toWorker?.("keep", encodeRequest(revision), () => {});
  if (canKeepOnLeaving(revision)) {
    navigator.sendBeacon(addressOfCall("keep"), encodeRequest(revision));
  }
}
