// Sorts a summary's tables, and lets a click on a chart or a map lead to its move. ES5.

(function (t) {
  "use strict";

  // Every number of a column has the same decimals, so its digits alone put it in order.
  function keyOf(cell) {
    return Number(cell.getAttribute("data-key") || cell.textContent.replace("−", "-").replace(/[^\d-]/g, ""));
  }

  function sort(heading) {
    var body = heading.parentNode.parentNode.parentNode.tBodies[0], was = heading.getAttribute("aria-sort");
    var down = was ? was === "ascending" : heading.className === "number";
    var rows = Array.prototype.map.call(body.rows, function (row, i) {
      return { row: row, key: keyOf(row.cells[heading.cellIndex]), place: i };
    });
    rows.sort(function (a, b) { return (down ? b.key - a.key : a.key - b.key) || a.place - b.place; });
    rows.forEach(function (r) { body.appendChild(r.row); });
    Array.prototype.forEach.call(heading.parentNode.cells, function (cell) { cell.removeAttribute("aria-sort"); });
    heading.setAttribute("aria-sort", down ? "descending" : "ascending");
  }

  t.each("th[data-sortable]", function (heading) {
    var button = document.createElement("button");
    button.type = "button";
    button.appendChild(heading.firstChild);
    heading.appendChild(button);
    t.on(button, "click", function () { sort(heading); });
  });

  t.each("img[data-spots]", function (picture) {
    var spots = JSON.parse(picture.getAttribute("data-spots")), last = Number(picture.getAttribute("data-last"));
    function moveAt(event) {
      var box = picture.getBoundingClientRect(), scale = picture.getAttribute("width") / box.width;
      return Math.min(last, t.nearest(spots, (event.clientX - box.left) * scale, (event.clientY - box.top) * scale));
    }
    t.on(picture, "mousemove", function (event) { picture.style.cursor = moveAt(event) < 0 ? "" : "pointer"; });
    t.on(picture, "click", function (event) {
      var k = moveAt(event);
      if (k >= 0 && t.driver) { t.driver.go(k); } else if (k >= 0) { location.href = t.moveStem(k) + ".html"; }
    });
  });
})(window.trolls);
