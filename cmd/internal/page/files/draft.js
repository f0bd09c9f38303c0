// The draft: the fields that hold it, and what the app says of it.

/* global byId, call, fieldOf, grid, keeper, oneAtATime, openPanel, reveal, say, tell, onClick, setText */
/* exported readDraft, draftText, showDraft, replaceDraft, setAside, typed, isFilled */
"use strict";

const TEXT_FIELDS = /** @type {const} */ (["name", "budget", "moves", "pasted"]);
const MOST_UNDONE = 20;
const MOST_AS_TEXT = 200000; // characters

const sizeField = fieldOf("size"), nextCheck = oneAtATime();
/** @type {{size: number, text?: string} | undefined} A board that is too large for the grid. */
let largeBoard;
/** @type {Api.Draft[]} Earlier drafts, for undoing. */
let replaced = [];
let sizeBefore = 0, shrunk = false;

/** @param {string} id */
const isFilled = id => /\S/.test(fieldOf(id).value);

/** @returns {Api.Draft} */
function readDraft() {
  const cells = grid.values(), [name, budget, moves, pasted] = TEXT_FIELDS.map(id => fieldOf(id).value);
  const board = largeBoard ?? { size: cells.length, cells };
  return { name, budget, moves, pasted, pastedName: byId("pasted-name").textContent, ...board };
}

// draftText needs no app. Tabs keep the place of an empty cell.
function draftText() {
  const { budget, size, cells, text } = readDraft();
  const rows = cells?.map(row => row.join(row.every(cell => /^\S+$/.test(cell)) ? " " : "\t") + "\n").join("");
  return `${budget}\n${size}\n${rows ?? text?.replace(/^.*\n.*\n/, "")}`;
}

/** @param {Api.Draft} draft */
function showDraft(draft) {
  const { size, cells, text } = draft;
  largeBoard = cells ? undefined : { size, text };
  grid.load(cells ?? []);
  reveal("large", largeBoard);
  sizeField.value = String(size);
  sizeField.disabled = !cells;
  for (const id of TEXT_FIELDS) {
    fieldOf(id).value = draft[id] ?? "";
  }
  setText("pasted-name", draft.pastedName ?? "");
  if (draft.pasted) {
    openPanel("paste-panel");
  }
  refreshDraft(0);
}

/** refreshDraft brings up to date all that follows from the draft. @param {number} wait in ms, before the check */
function refreshDraft(wait) {
  const signal = nextCheck();
  setText("solve", isFilled("moves") ? say("edit.own.solve") : say("edit.solve"));
  reveal("clear-moves", isFilled("moves"));
  fieldOf("text").value = Number(largeBoard?.text?.length) > MOST_AS_TEXT ? say("edit.text.long") : draftText();
  tell("action");
  byId("editor").setAttribute("aria-busy", "true");
  // After a failure, the summary and the marks would be of another draft.
  const check = () => call("check", readDraft(), signal).then(showPreview, failure => showPreview({ messages: [failure] }));
  setTimeout(() => signal.aborted || check(), wait);
}

/** @param {Partial<Api.Preview>} preview */
function showPreview(preview) {
  const { picture, summary = "", messages = [] } = preview;
  if (picture) {
    fieldOf("preview").src = "data:image/png;base64," + picture;
  }
  byId("easel").classList.toggle("outdated", !picture || isFilled("pasted"));
  setText("facts", summary);
  grid.mark(preview);
  tell("check", ...messages);
  byId("editor").setAttribute("aria-busy", "false");
}

// typed follows every change that the user makes by hand.
function typed() {
  if (document.activeElement !== sizeField) {
    sizeField.value = String(readDraft().size); // it may hold one that was refused
  }
  if (!fieldOf("pasted").value) {
    setText("pasted-name", "");
  }
  tell("load");
  keeper.save(readDraft());
  refreshDraft(150);
}

// setAside comes before a change that overwrites what may have been typed. Undo and My games bring it back.
function setAside() {
  if (!readDraft().size) {
    return;
  }
  replaced = [...replaced, readDraft()].slice(-MOST_UNDONE);
  reveal("undo", true);
  keeper.branch();
}

/**
 * replaceDraft sets the draft aside, and changes some of its parts.
 * @param {Partial<Api.Draft>} parts
 * @param {boolean} [stock] they can be made again, and so need no entry until something is typed
 */
function replaceDraft(parts, stock) {
  setAside();
  showDraft({ ...readDraft(), ...parts });
  tell("load");
  if (!stock || !keeper.hold(readDraft())) {
    keeper.save(readDraft());
  }
}

onClick("#undo", () => {
  const earlier = replaced.slice(0, -1);
  replaceDraft({ cells: undefined, ...replaced.at(-1) });
  replaced = earlier; // what was undone is in My games, and is not itself to be undone
  reveal("undo", replaced.length);
});

sizeField.onfocus = () => {
  sizeBefore = readDraft().size;
  shrunk = false;
};
sizeField.oninput = () => {
  const size = sizeField.valueAsNumber, fits = size && sizeField.validity.valid;
  if (fits && size < sizeBefore && !shrunk) {
    shrunk = true;
    setAside();
  }
  grid.resize(fits ? size : sizeBefore || readDraft().size);
  typed();
  if (!fits && sizeField.value) {
    tell("load", { error: true, field: "size", text: say("edit.size.limit", sizeField.max) });
  }
};
sizeField.onblur = () => {
  sizeField.value ||= String(readDraft().size);
};
for (const id of TEXT_FIELDS) {
  byId(id).oninput = typed;
}
onClick("#clear-moves", () => replaceDraft({ moves: "" }));
onClick("#clear-pasted", () => fieldOf("pasted").value && replaceDraft({ pasted: "", pastedName: "" }));
