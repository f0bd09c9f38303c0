// The draft: the fields that hold it, and what the app says of it.

/** @typedef {Api.Draft & {moves: string, pasted: string, pastedName: string}} Editor.Draft The page has every field. */
/**
 * @typedef {{
 *   read(): Editor.Draft, asText(): string, show(draft: Api.Draft): void, replace(parts: Partial<Api.Draft>, isStock?: boolean): void
 * }} Editor.DraftFields
 */

/* global api, Editor */
(function (E) {
  "use strict";

  var byId = E.byId, mostUndone = 20, mostAsText = 200000;
  /** @type {{size: number, text: string} | null} */
  var largeBoard = null; // one that is too large for the grid
  /** @type {Api.Draft[]} */
  var replaced = []; // earlier drafts, for undoing
  var stock = false; // the draft is a sample or a random board with nothing typed, and not worth an entry of its own
  var textFields = /** @type {const} */ (["name", "budget", "moves", "pasted"]);
  var sizeBefore = 0, shrunk = false;
  var checkTimer = 0, stopCheck = function () {};
  var grid = new E.Grid(byId("grid"), function (r, c) { return E.say("cell", r, c); }, {
    edit: typed, replace: setAside,
    board: function (text) { E.pasteBoard(text); },
    overhang: function (rows, columns) { E.tell("load", [{ error: true, field: "grid", text: E.say("block", rows, columns) }]); },
    full: function () { E.tell("load", [{ field: "grid", text: E.say("full") }]); }
  });

  /** @returns {Editor.Draft} */
  function read() {
    var cells = grid.values();
    return {
      name: byId("name").value, budget: byId("budget").value, moves: byId("moves").value,
      pasted: byId("pasted").value, pastedName: byId("pasted-name").textContent,
      size: largeBoard ? largeBoard.size : cells.length, cells: largeBoard ? undefined : cells, text: largeBoard ? largeBoard.text : undefined
    };
  }

  // asText needs no server. Tabs keep the place of an empty cell.
  function asText() {
    var d = read();
    var rows = d.cells ? d.cells.map(function (row) {
      return row.join(row.every(function (cell) { return /^\S+$/.test(cell); }) ? " " : "\t") + "\n";
    }).join("") : String(d.text).replace(/^.*\n.*\n/, "");
    return d.budget + "\n" + d.size + "\n" + rows;
  }

  /** @param {Api.Draft} d */
  function show(d) {
    largeBoard = d.cells ? null : { size: d.size, text: String(d.text) };
    grid.load(d.cells || []);
    E.reveal("large", largeBoard);
    byId("size").value = String(d.size);
    byId("size").disabled = Boolean(largeBoard);
    textFields.forEach(function (id) { byId(id).value = d[id] || ""; });
    byId("pasted-name").textContent = d.pastedName || "";
    if (d.pasted) { E.openPanel("paste-panel"); }
    refresh(0);
  }

  // refresh brings up to date all that follows from the draft.
  /** @param {number} wait in milliseconds */
  function refresh(wait) {
    var hasMoves = /\S/.test(byId("moves").value);
    byId("solve").textContent = E.say(hasMoves ? "solve-own" : "solve");
    E.reveal("clear-moves", hasMoves);
    byId("text").value = largeBoard && largeBoard.text.length > mostAsText ? E.say("long") : asText();
    E.tell("action", []);
    clearTimeout(checkTimer);
    stopCheck();
    byId("editor").setAttribute("aria-busy", "true");
    checkTimer = setTimeout(check, wait);
  }

  function check() {
    /** @param {Partial<Api.Preview>} preview */
    function settle(preview) {
      if (preview.picture) {
        byId("preview").src = "data:image/png;base64," + preview.picture;
        E.reveal("preview", true);
      }
      byId("easel").classList[preview.picture && !/\S/.test(byId("pasted").value) ? "remove" : "add"]("outdated");
      byId("facts").textContent = preview.summary || "";
      grid.mark(preview);
      E.tell("check", preview.messages || []);
      byId("editor").setAttribute("aria-busy", "false");
    }
    stopCheck = api.call("check", read(), settle, function (message) {
      settle({ messages: [message] }); // the summary and the marks would be of another draft
    });
  }

  function typed() {
    stock = false;
    if (document.activeElement !== byId("size")) { byId("size").value = String(read().size); } // it may hold one that was refused
    if (!byId("pasted").value) { byId("pasted-name").textContent = ""; }
    E.tell("load", []);
    E.keeper.save(read());
    refresh(150);
  }

  // setAside comes before a change that overwrites what may have been typed. Undo and My games bring it back.
  function setAside() {
    if (!read().size) { return; }
    replaced = replaced.slice(1 - mostUndone).concat(read());
    E.reveal("undo", true);
    if (!stock) { E.keeper.branch(); }
  }

  /** @type {(d: Api.Draft, isStock?: boolean) => void} */
  function take(d, isStock) {
    stock = Boolean(isStock);
    show(d);
    E.keeper.save(read());
  }

  // replace sets the draft aside, and changes some of its parts.
  /** @type {Editor.DraftFields["replace"]} */
  function replace(parts, isStock) {
    var d = read();
    setAside();
    /** @type {Record<string, unknown>} */
    var changed = d;
    Object.keys(parts).forEach(function (part) { changed[part] = parts[/** @type {keyof Api.Draft} */ (part)]; });
    take(d, isStock && !d.moves);
  }

  byId("undo").onclick = function () {
    if (!stock) { E.keeper.branch(); }
    E.tell("load", []);
    take(/** @type {Api.Draft} */ (replaced.pop()));
    E.reveal("undo", replaced.length);
  };

  byId("size").onfocus = function () {
    sizeBefore = read().size;
    shrunk = false;
  };
  byId("size").oninput = function () {
    var size = Number(byId("size").value), fits = size >= 1 && size <= Number(E.say("largest")) && size % 1 === 0;
    if (fits && size < sizeBefore && !shrunk) {
      shrunk = true;
      setAside();
    }
    grid.resize(fits ? size : sizeBefore || read().size);
    typed();
    if (!fits && byId("size").value) { E.tell("load", [{ error: true, field: "size", text: E.say("size-limit") }]); }
  };
  byId("size").onblur = function () { byId("size").value = byId("size").value || String(read().size); };
  byId("budget").oninput = byId("moves").oninput = byId("name").oninput = byId("pasted").oninput = typed;
  byId("clear-moves").onclick = function () {
    E.tell("load", []);
    replace({ moves: "" });
  };
  byId("clear-pasted").onclick = function () {
    if (byId("pasted").value) { replace({ pasted: "", pastedName: "" }); }
  };

  E.draft = { read: read, asText: asText, show: show, replace: replace };
}(Editor));
