// The one way from a page to the app. No other script knows how a call travels.
//
// The types are those of package app, under the same names, and its tests compare the two.

/**
 * Each call's request, its answer, and what it reports on the way.
 * @typedef {{
 *   keep: [Api.Revision, Api.DraftKey],
 *   recall: [Api.DraftKey, Api.Loaded],
 *   drafts: [Api.Draft, Api.DraftSummary[]],
 *   sample: [Api.SampleChoice, Api.Loaded],
 *   random: [Api.RandomForm, Api.Loaded],
 *   read: [Api.File, Api.Loaded],
 *   check: [Api.Draft, Api.Preview],
 *   text: [Api.Draft, Api.Download],
 *   replay: [Api.Draft, Api.Link, Api.Progress],
 *   newGame: [Api.Draft, Api.Nothing],
 *   openGame: [Api.GameChoice, Api.Nothing],
 *   act: [Api.Act, Api.Nothing, Api.Position],
 *   best: [Api.Nothing, Api.Gauge],
 *   replayGame: [Api.Nothing, Api.Link, Api.Progress]
 * }} Api.Calls
 */

/** @typedef {Record<string, never>} Api.Nothing */
/** @typedef {Blob} Api.File */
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
/** @typedef {{key?: string}} Api.DraftKey */
/** @typedef {{key: string, name: string, sketch: string, time: number}} Api.DraftSummary */
/** @typedef {{name: string}} Api.SampleChoice */
/** @typedef {{size: string, low: string, high: string, seed: string, kind: string}} Api.RandomForm */
/** @typedef {{picture: string, summary: string, messages: Api.Message[], bad: Api.Mark[] | null, level: Api.Mark[] | null}} Api.Preview */
/** @typedef {{row: number, col: number, text: string}} Api.Mark */
/** @typedef {{name: string, text: string}} Api.Download */
/** @typedef {{done: number, total: number}} Api.Progress */
/** @typedef {{url: string}} Api.Link */

/** @typedef {{puzzle?: string, key?: string}} Api.GameChoice */
/**
 * @typedef {{
 *   do?: "choose" | "step" | "jump" | "put" | "take" | "level" | "hint" | "follow" | "undo" | "redo" | "restart",
 *   version?: number, chosen?: Api.Tile, corner?: Api.Tile, way?: number, times?: number, across?: number, down?: number, hinted?: boolean
 * }} Api.Act
 */
/**
 * @typedef {{
 *   version: number, chosen: Api.Tile, tower: string, score: string, left: string, robot: string, levels: Api.LevelOffer[],
 *   canTake: boolean, canUndo: boolean, canRedo: boolean, event: string, hint: string, result: string, won: boolean, scenes: string
 * }} Api.Position
 */
/** @typedef {{height: string, cost: string, possible: boolean}} Api.LevelOffer */
/** @typedef {{version: number, best: string, note: string, share: number}} Api.Gauge */

/* exported api */
var api = (function () {
  "use strict";

  var mostInBeacon = 20000; // characters; a browser allows 64 KB

  /** @param {string} name */
  function setting(name) { return String(/** @type {Element} */ (document.getElementById("client")).getAttribute("data-" + name)); }

  /** @param {string} name */
  function address(name) { return "/api/" + name + "?lang=" + document.documentElement.lang; }

  /** @param {object} request */
  function encode(request) { return new Blob([JSON.stringify(request)], { type: "application/json" }); }

  /**
   * Returns the failure of a file that is past the app's limit, or null.
   * @param {Blob} file
   * @returns {Api.Failure | null}
   */
  function overLimit(file) {
    return file.size > Number(setting("most-mb")) * 1048576 ? { error: true, text: setting("too-large") } : null;
  }

  /**
   * Makes a call, which ends in done or in failed. The server's replies are lines of JSON.
   * @template {keyof Api.Calls} Name
   * @param {Name} name
   * @param {Api.Calls[Name][0]} request
   * @param {(answer: Api.Calls[Name][1]) => void} done
   * @param {(failure: Api.Failure) => void} failed
   * @param {(report: NonNullable<Api.Calls[Name][2]>) => void} [reported] hears the latest report, whenever there is a new one
   * @returns {() => void} abandons the call
   */
  function call(name, request, done, failed, reported) {
    var http = new XMLHttpRequest(), body = request instanceof Blob ? request : encode(request), linesRead = 0;
    /** @type {{answer?: Api.Calls[Name][1], error?: Api.Message, report?: Api.Calls[Name][2]}} */
    var last = {};

    function readReplies() {
      if (!/json/.test(http.getResponseHeader("Content-Type") || "")) { return; }
      var report;
      for (var lines = http.responseText.split("\n"); linesRead < lines.length - 1; linesRead++) {
        last = JSON.parse(lines[linesRead]);
        report = last.report || report;
      }
      if (report && reported) { reported(report); }
    }

    function finish() {
      readReplies();
      api.onReach(Boolean(last.answer || last.error));
      if (last.answer) { done(last.answer); } else { failed(last.error || { error: true, offline: true, text: setting("offline") }); }
    }

    var tooLarge = overLimit(body);
    if (tooLarge) {
      failed(tooLarge);
    } else {
      http.onprogress = readReplies;
      http.onload = http.onerror = finish;
      http.open("POST", address(name));
      http.setRequestHeader("Content-Type", request instanceof Blob ? "application/octet-stream" : "application/json");
      http.send(body);
    }
    return function () { http.abort(); };
  }

  return {
    call: call,
    overLimit: overLimit,

    /** @type {(reached: boolean) => void} A page may set it, to hear after every call whether the app replied. */
    onReach: function () {},

    /** @param {Api.Revision} revision */
    canKeepOnLeaving: function (revision) { return "sendBeacon" in navigator && JSON.stringify(revision).length < mostInBeacon; },

    /** @param {Api.Revision} revision is kept even though the page is closing */
    keepOnLeaving: function (revision) { navigator.sendBeacon(address("keep"), encode(revision)); }
  };
}());
