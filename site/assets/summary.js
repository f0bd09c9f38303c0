// Sorts tables, lets a click on a chart or a map lead to its move, and keeps the way back to the moves. ES5.

/* global trolls, address, viewer */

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

  trolls.each("[data-last] [data-spots]", function (picture) {
    var chart = /** @type {Element} */ (picture.parentNode && picture.parentNode.parentNode);
    var spots = JSON.parse(picture.getAttribute("data-spots") || ""), last = Number(chart.getAttribute("data-last"));
    /** @param {MouseEvent} event */
    function moveAt(event) {
      var box = picture.getBoundingClientRect(), scale = Number(picture.getAttribute("width")) / box.width;
      return Math.min(last, trolls.nearest(spots, (event.clientX - box.left) * scale, (event.clientY - box.top) * scale));
    }
    picture.addEventListener("mousemove", function (event) { picture.style.cursor = moveAt(event) < 0 ? "" : "pointer"; });
    picture.addEventListener("click", function (event) {
      var k = moveAt(event);
      if (k >= 0 && trolls.byId("viewer")) { viewer.go(k); } else if (k >= 0) { trolls.place.go(address.stem(k, last) + ".html"); }
    });
  });

  if (!trolls.byId("viewer") && /^#(move|variation)=/.test(trolls.place.hash())) {
    trolls.each("#moves, #review, #summary", function (tab) { tab.setAttribute("href", tab.getAttribute("href") + trolls.place.hash()); });
  }
})();
