// The ways to get a board or moves: a sample, a file, a paste and a random board.

/* global byId, call, copyFiles, fieldOf, goToMistake, isFilled, offerFiles, onDrop, oneAtATime, readDraft */
/* global onClick, replaceDraft, reveal, say, tell, textFile, trolls */
/* exported pasteBoard, usePasted, openPanel */
"use strict";

const nextBoard = oneAtATime(); // only the last board that was asked for may arrive, however slow the others
let opening = Promise.resolve(); // files are taken in the order in which they came

/**
 * takeParts lays a board, a text to mend, or moves over the draft. The rest stays, and so does C if a board has none.
 * @param {Api.Loaded} loaded
 * @param {boolean} [stock] the board is a sample or a random one
 */
function takeParts({ name, budget, size, cells, text, moves, pasted, pastedName, notes = [] }, stock) {
  const before = readDraft();
  const board = size
    ? { name, budget: budget || before.budget, size, cells, text, pasted: "", pastedName: "" }
    : pasted && { pasted, pastedName };
  replaceDraft({ ...board, moves: moves ?? before.moves }, stock);
  if (size && !moves && isFilled("moves")) {
    notes.push({ text: say("edit.own.kept") });
  }
  tell("load", ...notes);
  if (size && byId("random-panel").hidden) {
    openPanel("");
  }
}

/** @type {(chosen: File[], as: Api.Delivery["as"]) => void} */
function openFiles(chosen, as) {
  nextBoard(); // A sample that is on its way must not replace them. Nothing abandons the files themselves.
  opening = opening.then(() => copyFiles(chosen))
    .then(files => call("read", { files, as }))
    .then(takeParts, refuseBoard);
}

/** @param {string} text */
const pasteBoard = text => openFiles([textFile(text)], "board");

/**
 * usePasted makes the Paste box's text the board, and then goes on.
 * @param {() => void} next
 * @param {() => void} [offline] takes its place, if given, when the app is gone
 */
function usePasted(next, offline) {
  const { pasted = "", pastedName = "" } = readDraft();

  /** @param {Api.Failure} failure */
  function refuse(failure) {
    if (failure.offline && offline) {
      offline();
      return;
    }
    const message = { ...failure, field: "pasted" };
    openPanel("paste-panel");
    if (!isFilled("pasted")) {
      tell("load", message); // the check tells of any other fault
    }
    goToMistake(message);
  }

  call("read", { files: [new File([pasted], pastedName)], as: "board" }, nextBoard()).then(parts => {
    if (parts.size && !parts.moves) {
      takeParts(parts);
      next();
    } else {
      refuse({ text: "" });
    }
  }, refuse);
}

/** openPanel closes any other. @param {string} id */
function openPanel(id) {
  for (const button of trolls.all("[data-panel]")) {
    const { panel } = button.dataset;
    button.setAttribute("aria-expanded", String(panel === id));
    reveal(panel, panel === id);
  }
}

/** @param {Api.Failure} failure */
function refuseBoard(failure) {
  tell("load", failure);
  goToMistake(failure);
}

onClick("[data-panel]", ({ dataset: { panel = "" } }) => openPanel(byId(panel).hidden ? panel : ""));
byId("sample").onchange = () => {
  const sample = fieldOf("sample").value;
  if (sample) {
    call("edit", sample, nextBoard()).then(board => takeParts(board, true), refuseBoard);
  }
};
byId("sample").onblur = () => {
  fieldOf("sample").value = ""; // not on a change, which would stop the arrow keys from going down the list
};
byId("paste-panel").onsubmit = event => {
  event.preventDefault();
  usePasted(() => byId("show-paste").focus());
};
byId("random-panel").onsubmit = event => {
  const [size, low, high, kind, typedSeed] = ["size", "low", "high", "kind", "seed"]
    .map(key => fieldOf("random-" + key).value.trim());
  const seed = typedSeed || String(1 + Math.floor(Math.random() * 9999));
  const link = String(new URLSearchParams({ size, low, high, kind, seed, moves: "1" }));
  event.preventDefault();
  call("edit", link, nextBoard()).then(board => takeParts({ ...board, budget: "" }, true), refuseBoard);
};
byId("random-panel").oninput = () => tell("load");
offerFiles("board-file", files => openFiles(files, "board"));
offerFiles("moves-file", files => openFiles(files, "moves"));
onDrop("moves-card", (files, onCard) => openFiles(files, onCard ? "moves" : ""));
