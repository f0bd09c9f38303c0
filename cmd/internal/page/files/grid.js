// The grid of heights. It holds text and knows no rules.
//
// events.edit() follows any change, and events.replace() comes before one of many cells.
// events.board(text) gets a paste that is a board of its own, and events.overhang(rows, columns) one that does not fit.
// events.full() hears of a height that is typed after the last cell.
window.Editor.Grid = function (table, label, events) {
  "use strict";

  var cells = []; // may be larger than what is shown, so that shrinking the board loses nothing
  var inputs = [];
  var ENTER = 13, SPACE = 32, PAST_END = -1;
  var parted = 0; // the key that ended a height, until anything else is done

  function header(row, text, scope) {
    var th = row.appendChild(document.createElement("th"));
    th.textContent = text;
    th.scope = scope;
  }

  function values() {
    return inputs.map(function (_, r) { return cells[r].slice(0, inputs.length); });
  }

  // All cells are as wide as the longest height needs.
  function fit() {
    var digits = 0;
    values().forEach(function (row) { row.forEach(function (text) { digits = Math.max(digits, text.length); }); });
    table.className = "grid digits-" + Math.min(digits, 6) + (inputs.length > 10 ? " dense" : "");
  }

  function edited() {
    fit();
    events.edit();
  }

  function addInput(row, r, c) {
    var input = row.insertCell(-1).appendChild(document.createElement("input"));
    if (cells[r][c] === undefined) { cells[r][c] = "0"; }
    input.type = "text";
    input.value = cells[r][c];
    input.id = "cell-" + r + "-" + c;
    input.setAttribute("inputmode", "numeric");
    input.setAttribute("autocomplete", "off");
    input.setAttribute("aria-label", label(r, c));
    input.oninput = function () { cells[r][c] = input.value; parted = 0; edited(); };
    input.onfocus = function () { input.select(); };
    input.onmousedown = function (event) { // WebKit would put a caret in place of the selection
      parted = 0;
      if (document.activeElement !== input && event.button === 0) {
        event.preventDefault();
        input.focus();
      }
    };
    input.onkeydown = function (event) { steer(event, input, r, c); };
    input.onkeypress = function (event) {
      if (parted === PAST_END && event.charCode && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        events.full();
      }
    };
    input.onblur = function () { parted = 0; };
    input.onpaste = function (event) { paste(event, r, c); };
    return input;
  }

  function show(size) {
    while (table.firstChild) { table.removeChild(table.firstChild); }
    inputs = [];
    var top = table.insertRow(-1);
    top.insertCell(-1);
    for (var r = 0; r < size; r++) {
      var row = table.insertRow(-1);
      header(top, r, "col");
      header(row, r, "row");
      cells[r] = cells[r] || [];
      inputs[r] = [];
      for (var c = 0; c < size; c++) { inputs[r][c] = addInput(row, r, c); }
    }
    fit();
  }

  // Arrows move between cells. Enter and the space bar go on to the next, so a board can be typed as it is written.
  function steer(event, input, r, c) {
    if (event.keyCode === ENTER || event.keyCode === SPACE) {
      event.preventDefault();
      return part(event.keyCode, c + 1 < inputs.length ? inputs[r][c + 1] : inputs[r + 1] && inputs[r + 1][0]);
    }
    if (event.keyCode < 47 && event.keyCode !== 16) { parted = 0; } // an arrow or Backspace, but not Shift
    var to = {
      38: [r - 1, c], 40: [r + 1, c],
      37: input.selectionStart === 0 && [r, c - 1],
      39: input.selectionEnd === input.value.length && [r, c + 1]
    }[event.keyCode];
    if (to) {
      event.preventDefault();
      if (inputs[to[0]] && inputs[to[0]][to[1]]) { inputs[to[0]][to[1]].focus(); }
    }
  }

  // Spaces beside each other, or beside Enter, part two heights only once.
  function part(key, next) {
    if (parted && (key === SPACE || parted !== ENTER)) { return; }
    if (next) { next.focus(); }
    parted = next ? key : PAST_END;
  }

  // A block is a rectangle of cells that is smaller than the grid. Anything else is for the server to read:
  // so is a board from a spreadsheet, whose lines of C and N are padded with empty cells.
  function isBlock(rows) {
    var size = inputs.length, width = rows[0].length;
    var padded = rows.length > 2 && width > 1 && !rows[0].slice(1).concat(rows[1].slice(1)).join("").trim();
    return !padded && rows.length <= size && width <= size && rows.length * width < size * size &&
      rows.every(function (row) { return row.length === width; });
  }

  // A block is laid down from the cursor, as in a spreadsheet.
  function paste(event, r, c) {
    var text = (event.clipboardData || window.clipboardData).getData("Text");
    var rows = text.replace(/[\r\n]+$/, "").split(/\r\n|\r|\n/, inputs.length + 1).map(function (line) {
      return /[\t,;]/.test(line) ? line.split(/[\t;]/.test(line) ? /[\t;]/ : ",") : line.trim().split(/\s+/);
    });
    if (rows.length === 1 && rows[0].length === 1) { return; }
    event.preventDefault();
    if (!isBlock(rows)) { return events.board(text); }
    if (r + rows.length > inputs.length || c + rows[0].length > inputs.length) { return events.overhang(rows.length, rows[0].length); }
    events.replace();
    rows.forEach(function (row, down) {
      row.forEach(function (value, across) { inputs[r + down][c + across].value = cells[r + down][c + across] = value.trim(); });
    });
    edited();
  }

  function mark(input, kind, text) {
    input.className = kind;
    input.title = text;
    input.setAttribute("aria-invalid", kind === "bad");
  }

  this.resize = show;
  this.values = values;

  this.load = function (rows) {
    cells = rows.map(function (row) { return row.slice(); });
    show(rows.length);
  };

  this.mark = function (review) {
    inputs.forEach(function (row) { row.forEach(function (input) { mark(input, "", ""); }); });
    ["level", "bad"].forEach(function (kind) {
      (review[kind] || []).forEach(function (at) {
        if (inputs[at.row]) { mark(inputs[at.row][at.col], kind, at.text); }
      });
    });
  };
};
