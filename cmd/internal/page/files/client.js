// The one way from a page to the app. No other script knows how a call travels.
//
// The types are those of package app, under the same names, and its tests compare the two.

/**
 * Each call's request, its answer, and what it reports on the way.
 * @typedef {{
 *   bring: [Api.Delivery, Api.Receipt],
 *   follow: [Api.Hash, Api.Link],
 *   puzzles: [Api.Nothing, Api.Course],
 *   card: [Api.Kept, Api.Card],
 *   discard: [Api.Kept, Api.Nothing],
 *   keep: [Api.Revision, Api.DraftKey],
 *   recall: [Api.DraftKey, Api.Loaded],
 *   sample: [Api.SampleChoice, Api.Loaded],
 *   random: [Api.RandomForm, Api.Loaded],
 *   read: [Api.File, Api.Loaded],
 *   check: [Api.Draft, Api.Preview],
 *   text: [Api.Draft, Api.Download],
 *   replay: [Api.Draft, Api.Link],
 *   newGame: [Api.Draft, Api.Link],
 *   act: [Api.Act, Api.Keeping, Api.Position],
 *   best: [Api.GameID, Api.Gauge],
 *   replayGame: [Api.GameID, Api.Link],
 *   study: [Api.ReplayID, Api.Nothing, Api.Progress],
 *   part: [Api.PartNumber, Api.Part],
 *   takeOver: [Api.Moment, Api.Link],
 *   figure: [Api.FigureOrder, Api.FigureFile, Api.Progress],
 *   oneFile: [Api.ReplayID, Api.Download],
 *   folder: [Api.FolderAct, Api.FolderState]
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
/** @typedef {{name: string}} Api.SampleChoice */
/** @typedef {{size: string, low: string, high: string, seed: string, kind: string}} Api.RandomForm */
/** @typedef {{picture: string, summary: string, messages: Api.Message[], bad: Api.Mark[] | null, level: Api.Mark[] | null}} Api.Preview */
/** @typedef {{row: number, col: number, text: string}} Api.Mark */
/** @typedef {{name: string, text: string}} Api.Download */
/** @typedef {{done: number, total: number}} Api.Progress */
/** @typedef {{url: string}} Api.Link */

/** @typedef {{files: Api.NamedFile[], review: boolean}} Api.Delivery */
/** @typedef {{name: string, content: string}} Api.NamedFile */
/** @typedef {Api.Link & {text: string}} Api.Receipt */
/** @typedef {{text: string}} Api.Hash */
/** @typedef {{number: number, name: string, url: string, solved: boolean}} Api.Puzzle */
/** @typedef {{puzzles: Api.Puzzle[], text: string, next: Api.Puzzle, go: string}} Api.Course */
/** @typedef {{kind: string, id: string}} Api.Kept */
/** @typedef {{name: string, summary: string, picture: string, time: number}} Api.Card */

/** @typedef {{replay: string}} Api.ReplayID */
/** @typedef {Api.ReplayID & {part: number}} Api.PartNumber */
/** @typedef {{scenes: string, fillings: string}} Api.Part */
/** @typedef {Api.ReplayID & {position: number}} Api.Moment */
/** @typedef {Api.Moment & {view: string, format: string, width: string, preview: boolean}} Api.FigureOrder */
/** @typedef {{name: string, content: string, command: string, warnings: string[] | null}} Api.FigureFile */
/** @typedef {Api.ReplayID & {do?: "write" | "cancel"}} Api.FolderAct */
/** @typedef {Api.Progress & {state: string, text: string, path: string}} Api.FolderState */

/** @typedef {{game: string}} Api.GameID */
/**
 * @typedef {Api.GameID & {
 *   do?: "choose" | "step" | "jump" | "put" | "take" | "level" | "hint" | "follow" | "finish" | "undo" | "redo" | "restart",
 *   version?: number, chosen?: Api.Tile, corner?: Api.Tile, way?: number, times?: number, across?: number, down?: number, hinted?: boolean
 * }} Api.Act
 */
/** @typedef {{unsaved: string}} Api.Keeping */
/**
 * @typedef {{
 *   version: number, chosen: Api.Tile, tower: string, score: string, left: string, robot: string, toBeat: string, levels: Api.LevelOffer[],
 *   canTake: boolean, canUndo: boolean, canRedo: boolean, canRestart: boolean, event: string,
 *   hint: string, hinted: Api.Tile[] | null, first: Api.Tile | null, result: string, won: boolean, scenes: string
 * }} Api.Position
 */
/** @typedef {{height: string, cost: string, possible: boolean}} Api.LevelOffer */
/** @typedef {{version: number, best: string, note: string, share: number}} Api.Gauge */

/**
 * A way to the app. It hears the replies as lines of JSON, and returns the way to abandon the call.
 * @typedef {(name: string, body: Blob, hear: (lines: string[]) => void, over: () => void) => () => void} Api.Transport
 */

/* exported api */
var api = (function () {
  "use strict";

  var mostInBeacon = 20000; // characters; a browser allows 64 KB
  var lent = /** @type {{lentTransport?: Api.Transport}} */ (window).lentTransport; // by trolls.html, whose worker is the app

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

  /** @type {Api.Transport} The server's replies are lines of JSON. */
  function overHTTP(name, body, hear, over) {
    var http = new XMLHttpRequest(), linesRead = 0;

    function readLines() {
      if (!/json/.test(http.getResponseHeader("Content-Type") || "")) { return; }
      var lines = http.responseText.split("\n").slice(linesRead, -1);
      linesRead += lines.length;
      hear(lines);
    }

    http.onprogress = readLines;
    http.onload = http.onerror = function () {
      readLines();
      over();
    };
    http.open("POST", address(name));
    http.setRequestHeader("Content-Type", body.type === "application/json" ? body.type : "application/octet-stream");
    http.send(body);
    return function () { http.abort(); };
  }

  /**
   * Makes a call, which ends in done or in failed.
   * @template {keyof Api.Calls} Name
   * @param {Name} name
   * @param {Api.Calls[Name][0]} request
   * @param {(answer: Api.Calls[Name][1]) => void} done
   * @param {(failure: Api.Failure) => void} failed
   * @param {(report: NonNullable<Api.Calls[Name][2]>) => void} [reported] hears the latest report, whenever there is a new one
   * @returns {() => void} abandons the call
   */
  function call(name, request, done, failed, reported) {
    var body = request instanceof Blob ? request : encode(request), tooLarge = overLimit(body);
    /** @type {{answer?: Api.Calls[Name][1], error?: Api.Message, report?: Api.Calls[Name][2]}} */
    var last = {};
    if (tooLarge) {
      failed(tooLarge);
      return function () {};
    }
    return (lent || overHTTP)(name, body, function (lines) {
      var report;
      for (var i = 0; i < lines.length; i++) {
        last = JSON.parse(lines[i]);
        report = last.report || report;
      }
      if (report && reported) { reported(report); }
    }, function () {
      api.onReach(Boolean(last.answer || last.error));
      if (last.answer) { done(last.answer); } else { failed(last.error || { error: true, offline: true, text: setting("offline") }); }
    });
  }

  /** save hands the user a file. @param {string} name @param {BlobPart} content */
  function save(name, content) {
    var blob = new Blob([content], { type: "application/octet-stream" }), link = document.createElement("a");
    var explorer = /** @type {{msSaveBlob?(blob: Blob, name: string): void}} */ (navigator);
    if (explorer.msSaveBlob) { explorer.msSaveBlob(blob, name); return; }
    link.href = URL.createObjectURL(blob);
    link.download = name;
    document.head.appendChild(link).click(); // the body may be behind a dialog
    document.head.removeChild(link);
  }

  return {
    call: call,
    save: save,
    overLimit: overLimit,

    /** @type {(reached: boolean) => void} A page may set it, to hear after every call whether the app replied. */
    onReach: function () {},

    /** canKeepOnLeaving is true if a revision is sure to be kept even if the tab closes. @param {Api.Revision} revision */
    canKeepOnLeaving: function (revision) { return !lent && "sendBeacon" in navigator && JSON.stringify(revision).length < mostInBeacon; },

    /** @param {Api.Revision} revision is kept, if it can be, even though the page is going */
    keepOnLeaving: function (revision) {
      if (lent) { lent("keep", encode(revision), function () {}, function () {}); }
      if (api.canKeepOnLeaving(revision)) { navigator.sendBeacon(address("keep"), encode(revision)); }
    }
  };
}());
