// Sorts tables, and keeps the way back to the moves. ES5.

/* global trolls */

(function () {
  "use strict";

  /** @param {HTMLTableCellElement} heading */
  function sort(heading) {
    var headings = /** @type {HTMLTableRowElement} */ (heading.parentNode), was = heading.getAttribute("aria-sort");
    var body = /** @type {HTMLTableElement} */ (headings.parentNode && headings.parentNode.parentNode).tBodies[0];
    var down = was ? was === "ascending" : /number/.test(heading.className);
    /** @type {HTMLTableRowElement[]} */
    var rows = Array.prototype.slice.call(body.rows);
    rows.map(function (row, place) {
      var cell = row.cells[heading.cellIndex]; // its text is for people, and differs by language
      return { row: row, key: Number(cell.getAttribute("data-key")), place: place };
    }).sort(function (a, b) { return (down ? b.key - a.key : a.key - b.key) || a.place - b.place; })
      .forEach(function (sorted) { body.appendChild(sorted.row); });
    Array.prototype.forEach.call(headings.cells, function (/** @type {Element} */ cell) { cell.removeAttribute("aria-sort"); });
    heading.setAttribute("aria-sort", down ? "descending" : "ascending");
  }

  trolls.each("th[data-sortable]", function (heading) {
    var button = document.createElement("button");
    button.type = "button";
    button.appendChild(heading.childNodes[0]);
    heading.appendChild(button);
    button.addEventListener("click", function () { sort(/** @type {HTMLTableCellElement} */ (heading)); });
  });

  if (!trolls.byId("viewer") && /^#(move|variation)=/.test(trolls.place.hash())) {
    trolls.each("#moves, #review, #summary", function (tab) { tab.setAttribute("href", tab.getAttribute("href") + trolls.place.hash()); });
  }
})();
