// The draft: the fields that hold it, and what the server says of it.
/* global api */
(function (E) {
  "use strict";

  var byId = E.byId, mostUndone = 20, mostAsText = 200000;
  var largeBoard = null; // {size, text} of a board too large for the grid
  var replaced = []; // earlier drafts, for undoing
  var stock = false; // the draft is a sample or a random board with nothing typed, and not worth an entry of its own
  var sizeBefore = 0, shrunk = false;
  var checkTimer = null, stopCheck = null;
  var grid = new E.Grid(byId("grid"), function (r, c) { return E.say("cell", r, c); }, {
    edit: typed, replace: setAside,
    board: function (text) { E.pasteBoard(text); },
    overhang: function (rows, columns) { E.tell("load", [{ error: true, field: "grid", text: E.say("block", rows, columns) }]); }
  });

  function read() {
    var d = {
      name: byId("name").value, budget: byId("budget").value, moves: byId("moves").value,
      pasted: byId("pasted").value, pastedName: byId("pasted-name").textContent
    };
    if (largeBoard) { d.text = largeBoard.text; } else { d.cells = grid.values(); }
    d.size = largeBoard ? largeBoard.size : d.cells.length;
    return d;
  }

  // asText needs no server. Tabs keep the place of an empty cell.
  function asText() {
    var d = read();
    var rows = d.cells ? d.cells.map(function (row) {
      return row.join(row.every(function (cell) { return /^\S+$/.test(cell); }) ? " " : "\t") + "\n";
    }).join("") : d.text.replace(/^.*\n.*\n/, "");
    return d.budget + "\n" + d.size + "\n" + rows;
  }

  function show(d) {
    largeBoard = d.cells ? null : { size: d.size, text: d.text };
    grid.load(d.cells || []);
    E.reveal("large", largeBoard);
    byId("size").value = d.size;
    byId("size").disabled = Boolean(largeBoard);
    ["name", "budget", "moves", "pasted"].forEach(function (id) { byId(id).value = d[id] || ""; });
    byId("pasted-name").textContent = d.pastedName || "";
    if (d.pasted) { E.openPanel("paste-panel"); }
    refresh(0);
  }

  // refresh brings up to date all that follows from the draft.
  function refresh(wait) {
    var hasMoves = /\S/.test(byId("moves").value);
    byId("solve").textContent = E.say(hasMoves ? "solve-own" : "solve");
    E.reveal("clear-moves", hasMoves);
    byId("text").value = largeBoard && largeBoard.text.length > mostAsText ? E.say("long") : asText();
    E.tell("action", []);
    clearTimeout(checkTimer);
    if (stopCheck) { stopCheck(); }
    byId("editor").setAttribute("aria-busy", true);
    checkTimer = setTimeout(check, wait);
  }

  function check() {
    function settle(review) {
      if (review.picture) {
        byId("picture").src = "data:image/png;base64," + review.picture;
        E.reveal("picture", true);
      }
      byId("easel").classList[review.picture && !/\S/.test(byId("pasted").value) ? "remove" : "add"]("outdated");
      byId("facts").textContent = review.summary || "";
      grid.mark(review);
      E.tell("check", review.messages);
      byId("editor").setAttribute("aria-busy", false);
    }
    stopCheck = api.call("check", read(), settle, function (message) {
      settle({ messages: [message] }); // the summary and the marks would be of another draft
    });
  }

  function typed() {
    stock = false;
    if (document.activeElement !== byId("size")) { byId("size").value = read().size; } // it may hold one that was refused
    if (!byId("pasted").value) { byId("pasted-name").textContent = ""; }
    E.tell("load", []);
    E.keeper.save(read());
    refresh(150);
  }

  // setAside comes before a change that overwrites what may have been typed. Undo and Drafts bring it back.
  function setAside() {
    if (!read().size) { return; }
    replaced = replaced.slice(1 - mostUndone).concat(read());
    E.reveal("undo", true);
    if (!stock) { E.keeper.branch(); }
  }

  function take(d, isStock) {
    stock = Boolean(isStock);
    show(d);
    E.keeper.save(read());
  }

  // replace sets the draft aside, and changes some of its parts.
  function replace(parts, isStock) {
    var d = read();
    setAside();
    Object.keys(parts).forEach(function (part) { d[part] = parts[part]; });
    take(d, isStock && !d.moves);
  }

  byId("undo").onclick = function () {
    if (!stock) { E.keeper.branch(); }
    E.tell("load", []);
    take(replaced.pop());
    E.reveal("undo", replaced.length);
  };

  byId("size").onfocus = function () {
    sizeBefore = read().size;
    shrunk = false;
  };
  byId("size").oninput = function () {
    var size = Number(this.value), fits = size >= 1 && size <= Number(E.say("largest")) && size % 1 === 0;
    if (fits && size < sizeBefore && !shrunk) {
      shrunk = true;
      setAside();
    }
    grid.resize(fits ? size : sizeBefore || read().size);
    typed();
    if (!fits && this.value) { E.tell("load", [{ error: true, field: "size", text: E.say("size-limit") }]); }
  };
  byId("size").onblur = function () { this.value = this.value || read().size; };
  byId("budget").oninput = byId("moves").oninput = byId("name").oninput = byId("pasted").oninput = typed;
  byId("clear-moves").onclick = function () {
    E.tell("load", []);
    replace({ moves: "" });
  };
  byId("clear-pasted").onclick = function () {
    if (byId("pasted").value) { replace({ pasted: "", pastedName: "" }); }
  };

  E.draft = { read: read, asText: asText, show: show, replace: replace };
}(window.Editor));
