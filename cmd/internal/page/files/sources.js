// The ways to get a board or moves: a sample, a file, a paste and a random board.
/* global api, Editor */
(function (E) {
  "use strict";

  var byId = E.byId;
  var asked = 0; // counts the boards asked for: only the last may arrive, however slow the others

  /** @param {Api.Message} message */
  function complain(message) { E.tell("load", [message]); }

  /** @type {<Value>(use: (value: Value) => void) => (value: Value) => void} Drops what comes once another board is asked for. */
  function inTurn(use) {
    var turn = asked;
    return function (value) { if (turn === asked) { use(value); } };
  }

  /**
   * @template {"read" | "sample" | "random"} Name
   * @param {Name} name
   * @param {Api.Calls[Name][0]} request
   * @param {(board: Api.Loaded) => void} done
   * @param {(failure: Api.Failure) => void} [failed]
   */
  function ask(name, request, done, failed) {
    asked++;
    api.call(name, request, inTurn(done), inTurn(failed || complain));
  }

  // takeBoard leaves the moves as they are, and C too if the board came with none.
  /** @type {(board: Api.Loaded, isStock?: boolean) => void} */
  function takeBoard(board, isStock) {
    var before = E.draft.read(), notes = board.notes || [];
    E.draft.replace({
      name: board.name, budget: board.budget || before.budget, size: board.size, cells: board.cells, text: board.text,
      pasted: "", pastedName: ""
    }, isStock);
    E.tell("load", /\S/.test(before.moves) ? notes.concat({ text: E.say("moves-kept") }) : notes);
    if (byId("show-random").getAttribute("aria-expanded") !== "true") { E.openPanel(""); }
  }

  /** @param {Api.Loaded} board */
  function takeStock(board) { takeBoard(board, true); }

  // A refused text goes into the Paste box, where the check marks it and it can be mended.
  /** @type {(text: string, name: string) => void} */
  function offerToMend(text, name) {
    E.tell("load", []);
    E.draft.replace({ pasted: text, pastedName: name });
  }

  /** @type {(file: File, use: (text: string) => void) => void} */
  function readText(file, use) {
    var reader = new FileReader(); // it knows UTF-16 by its byte-order mark
    reader.onload = function () { use(String(reader.result)); };
    reader.onerror = function () { complain({ error: true, text: file.name + ": " + /** @type {DOMException} */ (reader.error).message }); };
    reader.readAsText(file);
  }

  /** @param {File} file */
  function openBoard(file) {
    ask("read", file, function (board) {
      board.name = file.name;
      takeBoard(board);
    }, function (message) {
      message.text = file.name + ": " + message.text;
      complain(message);
      if (message.line) {
        readText(file, inTurn(function (text) { if (text.indexOf("\0") < 0) { offerToMend(text, file.name); } }));
      }
    });
  }

  /** @param {File} file */
  function openMoves(file) {
    var tooLarge = api.overLimit(file);
    if (tooLarge) { return complain({ error: true, field: "moves", text: tooLarge.text }); }
    readText(file, function (text) { E.draft.replace({ moves: text }); });
  }

  E.pasteBoard = function (text) {
    ask("read", new Blob([text]), function (board) { takeBoard(board); }, function () { offerToMend(text, ""); });
  };

  // usePasted makes the Paste box's text the board, and goes on to next; or to offline, if given, when the server is gone.
  E.usePasted = function (next, offline) {
    var d = E.draft.read();
    ask("read", new Blob([d.pasted]), function (board) {
      board.name = d.pastedName;
      takeBoard(board);
      next();
    }, function (message) {
      if (message.offline && offline) { return offline(); }
      message.field = "pasted";
      E.openPanel("paste-panel");
      if (!/\S/.test(d.pasted)) { complain(message); } // the check tells of any other fault
      E.goTo(message);
    });
  };

  /** @param {Element} button */
  function panelOf(button) { return String(button.getAttribute("data-panel")); }

  E.openPanel = function (id) {
    E.each("[data-panel]", function (button) {
      button.setAttribute("aria-expanded", String(panelOf(button) === id));
      E.reveal(panelOf(button), panelOf(button) === id);
    });
  };

  /** @type {(id: string, use: (file: File) => void) => void} */
  function onFile(id, use) {
    byId(id).onchange = function () {
      var files = byId(id).files;
      if (files && files.length) { use(files[0]); }
      byId(id).value = ""; // or choosing the same file again would be no change
    };
  }

  E.each("[data-panel]", function (button) {
    button.onclick = function () { E.openPanel(button.getAttribute("aria-expanded") === "true" ? "" : panelOf(button)); };
  });
  E.each("[data-file]", function (button) {
    button.onclick = function () { byId(String(button.getAttribute("data-file"))).click(); };
  });
  byId("sample").onchange = function () {
    if (byId("sample").value) { ask("sample", { name: byId("sample").value }, takeStock); }
  };
  byId("sample").onblur = function () {
    byId("sample").value = ""; // not on a change, which would stop the arrow keys from going down the list
  };
  byId("paste-panel").onsubmit = function (event) {
    event.preventDefault();
    E.usePasted(function () { byId("show-paste").focus(); });
  };
  byId("random-panel").onsubmit = function (event) {
    event.preventDefault();
    ask("random", {
      size: byId("random-size").value, low: byId("random-low").value, high: byId("random-high").value,
      kind: byId("random-kind").value, seed: byId("random-seed").value.trim() || String(1 + Math.floor(Math.random() * 9999))
    }, takeStock, function (message) {
      complain(message);
      E.goTo(message);
    });
  };
  byId("random-panel").oninput = function () { E.tell("load", []); };
  onFile("board-file", openBoard);
  onFile("moves-file", openMoves);
  document.ondragover = function (event) { event.preventDefault(); };
  document.ondrop = function (event) { // a browser would otherwise leave the page for the file
    var file = event.dataTransfer && event.dataTransfer.files[0];
    if (file) {
      event.preventDefault();
      (byId("moves-card").contains(/** @type {Node} */ (event.target)) ? openMoves : openBoard)(file);
    }
  };
}(Editor));
