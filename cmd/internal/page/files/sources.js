// The ways to get a board or moves: a sample, a file, a paste and a random board.

/* global byId, call, fieldOf, goToMistake, isFilled, offerFiles, onDrop, oneAtATime, readDraft, readFile */
/* global replaceDraft, reveal, say, tell, unlessAborted */
/* exported pasteBoard, usePasted, openPanel */
"use strict";

const nextBoard = oneAtATime(); // only the last board that was asked for may arrive, however slow the others
const panelButtons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-panel]"));

/** takeBoard leaves the moves as they are, and C too if the board came with none. @param {Api.Loaded} board */
function takeBoard({ name, budget, size, cells, text, notes = [] }, stock = false) {
  budget ||= readDraft().budget;
  replaceDraft({ name, budget, size, cells, text, pasted: "", pastedName: "" }, stock);
  if (isFilled("moves")) {
    notes.push({ text: say("edit.own.kept") });
  }
  tell("load", ...notes);
  if (byId("random-panel").hidden) {
    openPanel("");
  }
}

/** A refused text goes into the Paste box, where the check marks it and it can be mended. @param {string} pasted */
function pasteBoard(pasted) {
  call("read", new Blob([pasted]), nextBoard()).then(takeBoard, () => replaceDraft({ pasted, pastedName: "" }));
}

/** @param {File[]} files */
function openBoard([file]) {
  const { name } = file, signal = nextBoard();
  call("read", file, signal).then(board => takeBoard({ ...board, name }), async failure => {
    tell("load", { ...failure, text: `${name}: ${failure.text}` });
    if (failure.line) {
      const pasted = await readFile(file, "readAsText");
      await unlessAborted(signal);
      if (!pasted.includes("\0")) {
        replaceDraft({ pasted, pastedName: name });
      }
    }
  }).catch(failure => tell("load", failure));
}

/** @param {File[]} files */
function openMoves([file]) {
  readFile(file, "readAsText").then(
    moves => replaceDraft({ moves }),
    failure => tell("load", { ...failure, field: "moves" })
  );
}

/**
 * usePasted makes the Paste box's text the board, and then goes on.
 * @param {() => void} next
 * @param {() => void} [offline] takes its place, if given, when the app is gone
 */
function usePasted(next, offline) {
  const { pasted = "", pastedName = "" } = readDraft();
  call("read", new Blob([pasted]), nextBoard()).then(board => {
    takeBoard({ ...board, name: pastedName });
    next();
  }, failure => {
    if (failure.offline && offline) {
      offline();
      return;
    }
    failure.field = "pasted";
    openPanel("paste-panel");
    if (!isFilled("pasted")) {
      tell("load", failure); // the check tells of any other fault
    }
    goToMistake(failure);
  });
}

/** openPanel closes any other. @param {string} id */
function openPanel(id) {
  for (const button of panelButtons) {
    const { panel = "" } = button.dataset;
    button.setAttribute("aria-expanded", String(panel === id));
    reveal(panel, panel === id);
  }
}

/** @param {Api.Failure} failure */
function refuseBoard(failure) {
  tell("load", failure);
  goToMistake(failure);
}

for (const button of panelButtons) {
  const { panel = "" } = button.dataset;
  button.onclick = () => openPanel(byId(panel).hidden ? panel : "");
}
byId("sample").onchange = () => {
  const sample = fieldOf("sample").value;
  if (sample) {
    call("edit", sample, nextBoard()).then(board => takeBoard(board, true), refuseBoard);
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
  call("edit", link, nextBoard()).then(board => takeBoard({ ...board, budget: "" }, true), refuseBoard);
};
byId("random-panel").oninput = () => tell("load");
offerFiles("board-file", openBoard);
offerFiles("moves-file", openMoves);
onDrop("moves-card", (files, areMoves) => areMoves ? openMoves(files) : openBoard(files));
