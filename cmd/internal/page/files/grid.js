// The grid of heights. It holds text and knows no rules.

/* global add, byId, say, tell, pasteBoard, setAside, typed */
/* exported grid */
"use strict";

const grid = (() => {
  const table = /** @type {HTMLTableElement} */ (byId("grid"));
  const ENTER = "Enter", SPACE = " ", PAST_END = "past the end";

  /** @type {string[][]} They may be more than are shown, so that shrinking the board loses nothing. */
  let cells = [];
  /** @type {HTMLInputElement[][]} */
  let inputs = [];
  let parted = ""; // the key that ended a height, until anything else is done

  const values = () => inputs.map(row => row.map(input => input.value));

  // All cells are as wide as the longest height needs.
  function fit() {
    const digits = Math.max(0, ...values().flat().map(text => text.length));
    table.style.setProperty("--digits", String(Math.min(digits, 6)));
    table.classList.toggle("dense", inputs.length > 10);
  }

  /** @type {(cell: HTMLElement, row: number, col: number) => HTMLInputElement} */
  function addInput(cell, row, col) {
    cells[row] ??= [];
    const input = add(cell, "input", { id: `cell-${row}-${col}`, value: cells[row][col] ?? "0", inputMode: "numeric", autocomplete: "off" });
    input.onfocus = () => input.select();
    input.onkeydown = event => steer(event, row, col);
    input.onpaste = event => paste(event, row, col);
    input.onblur = () => {
      parted = "";
    };
    input.oninput = () => {
      cells[row][col] = input.value;
      parted = "";
      fit();
      typed();
    };
    input.onmousedown = event => { // WebKit would put a caret in place of the selection
      parted = "";
      if (document.activeElement !== input && event.button === 0) {
        event.preventDefault();
        input.focus();
      }
    };
    input.setAttribute("aria-label", say("edit.cell", row, col));
    return input;
  }

  /** @param {number} size */
  function resize(size) {
    const steps = [...Array(size).keys()];
    table.replaceChildren();
    const heads = table.insertRow();
    heads.insertCell();
    inputs = steps.map(row => {
      const line = table.insertRow(), textContent = String(row);
      add(heads, "th", { textContent, scope: "col" });
      add(line, "th", { textContent, scope: "row" });
      return steps.map(col => addInput(line.insertCell(), row, col));
    });
    fit();
  }

  /**
   * Arrows move between cells. Enter and the space bar go on to the next, so a board can be typed as it is written.
   * @type {(event: KeyboardEvent, row: number, col: number) => void}
   */
  function steer(event, row, col) {
    const { key } = event, input = inputs[row][col];
    const to = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: input.selectionStart === 0 && [row, col - 1],
      ArrowRight: input.selectionEnd === input.value.length && [row, col + 1]
    }[key];
    if (key === ENTER || key === SPACE) {
      event.preventDefault();
      part(key, inputs[row][col + 1] ?? inputs[row + 1]?.[0]);
    } else if (key.length > 1 && key !== "Shift") { // an arrow, or Backspace
      parted = "";
    } else if (key.length === 1 && parted === PAST_END && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      tell("load", { field: "grid", text: say("edit.full") });
    }
    if (to) {
      event.preventDefault();
      inputs[to[0]]?.[to[1]]?.focus();
    }
  }

  /**
   * Spaces beside each other, or beside Enter, part two heights only once.
   * @type {(key: string, next?: HTMLInputElement) => void}
   */
  function part(key, next) {
    if (!parted || key === ENTER && parted === ENTER) {
      next?.focus();
      parted = next ? key : PAST_END;
    }
  }

  /**
   * A block is a rectangle of cells that is smaller than the grid. Anything else is for the app to read.
   * So is a board from a spreadsheet, whose lines of C and N are padded with empty cells.
   * @param {string[][]} rows
   */
  function isBlock(rows) {
    const size = inputs.length, width = rows[0].length;
    const padded = rows.length > 2 && width > 1 && !(rows[0].slice(1).join("") + rows[1].slice(1).join("")).trim();
    const smaller = rows.length <= size && width <= size && rows.length * width < size * size;
    return !padded && smaller && rows.every(row => row.length === width);
  }

  /** @param {string} line */
  function splitCells(line) {
    const separator = [/[\t;]/, /,/].find(pattern => pattern.test(line));
    return separator ? line.split(separator) : line.trim().split(/\s+/);
  }

  /**
   * A block is laid down from the cursor, as in a spreadsheet.
   * @type {(event: ClipboardEvent, row: number, col: number) => void}
   */
  function paste(event, row, col) {
    const text = event.clipboardData?.getData("text") ?? "", size = inputs.length;
    const rows = text.replace(/[\r\n]+$/, "").split(/\r\n|\r|\n/, size + 1).map(splitCells);
    if (rows.flat().length === 1) {
      return;
    }
    event.preventDefault();
    if (!isBlock(rows)) {
      pasteBoard(text);
    } else if (row + rows.length > size || col + rows[0].length > size) {
      tell("load", { error: true, field: "grid", text: say("edit.block", rows.length, rows[0].length) });
    } else {
      setAside();
      rows.forEach((line, down) => line.forEach((value, across) => {
        inputs[row + down][col + across].value = cells[row + down][col + across] = value.trim();
      }));
      fit();
      typed();
    }
  }

  /** @type {(input: HTMLInputElement, kind: string, title: string) => void} */
  function markCell(input, kind, title) {
    Object.assign(input, { className: kind, title });
    input.setAttribute("aria-invalid", String(kind === "bad"));
  }

  return {
    values,
    resize,

    /** @param {string[][]} rows */
    load(rows) {
      cells = structuredClone(rows);
      resize(rows.length);
    },

    /** @param {Partial<Api.Preview>} preview */
    mark({ level, messages = [] }) {
      inputs.flat().forEach(input => markCell(input, "", ""));
      const bad = messages.filter(message => message.error && message.field === "grid");
      for (const { tiles, error, text } of [...level ?? [], ...bad]) {
        tiles?.forEach(({ Row, Col }) => inputs[Row] && markCell(inputs[Row][Col], error ? "bad" : "level", text));
      }
    }
  };
})();
