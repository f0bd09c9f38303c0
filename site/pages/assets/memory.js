// Sorts tables, and brings a page back as it was left: its sorting, its folds and how far it was scrolled. ES5.
//
// A browser cannot do that alone for what scripts have made. The memory is the state of the history's entry.

/* global trolls */
/* exported restorePage */

/** @typedef {{top: number, parts: {top: number, open: boolean, sort: string | null}[]}} Memory */

/** A viewer calls it once its player has started. */
var restorePage = (function () {
  "use strict";

  var REST = 250; // ms after a scroll, since browsers ration changes to the history

  /** @type {HTMLDetailsElement[]} A table's headings come before the box that scrolls it. */
  var parts = trolls.all(".others, .scroll, th[data-sortable]").reverse();
  var timer = 0, restored = false;

  /** A cell's text is for people, and differs by language. @param {HTMLTableRowElement} row @param {number} column */
  function keyOf(row, column) { return Number(row.cells[column].getAttribute("data-key")); }

  /** sort breaks ties by the first column, so that the order does not depend on earlier sorts. @param {any} heading @param {string} way */
  function sort(heading, way) {
    var table = heading.parentNode.parentNode.parentNode, column = heading.cellIndex, sign = way === "ascending" ? 1 : -1;
    trolls.all("tbody tr", table)
      .sort(function (a, b) { return sign * (keyOf(a, column) - keyOf(b, column)) || keyOf(a, 0) - keyOf(b, 0); })
      .forEach(function (row) { row.parentNode.appendChild(row); });
    trolls.all("th", table).forEach(function (other) { other.removeAttribute("aria-sort"); });
    heading.setAttribute("aria-sort", way);
  }

  function note() {
    var now = {
      top: pageYOffset,
      parts: parts.map(function (part) { return { top: part.scrollTop, open: part.open, sort: part.getAttribute("aria-sort") }; })
    };
    if (restored && history.replaceState && JSON.stringify(now) !== JSON.stringify(history.state)) { history.replaceState(now, ""); }
  }

  /** restore shows what the hash names, if the reader has not been here before. */
  function restore() {
    /** @type {Memory | null} */
    var was = history.state, target = trolls.byId(trolls.place.hash().slice(1));
    restored = true;
    parts.forEach(function (part, i) {
      var its = was && was.parts[i];
      if (its) {
        if (its.sort) { sort(part, its.sort); }
        part.open = its.open;
        part.scrollTop = its.top;
      } else if (part.contains(target)) {
        part.open = true;
      }
    });
    if (was) { scrollTo(0, was.top); } else if (target) { target.scrollIntoView(); }
  }

  trolls.each("th[data-sortable]", function (heading) {
    var button = document.createElement("button");
    button.type = "button";
    button.appendChild(heading.childNodes[0]);
    heading.appendChild(button);
    button.addEventListener("click", function () {
      var was = heading.getAttribute("aria-sort"), down = was ? was === "ascending" : /number/.test(heading.className);
      sort(heading, down ? "descending" : "ascending");
    });
  });

  function noteSoon() {
    clearTimeout(timer);
    timer = setTimeout(note, REST);
  }

  addEventListener("scroll", noteSoon, true);
  addEventListener("click", function () { note(); noteSoon(); }, true); // before it leads away, and after it has sorted or unfolded
  addEventListener("beforeunload", note);
  addEventListener("pageshow", function () { if (!trolls.byId("viewer")) { restore(); } });
  addEventListener("popstate", function () {
    restored = false;
    setTimeout(restore); // One file has turned to that page by then.
  });

  // The summary and the review keep the way back to the move that was on show.
  if (!trolls.byId("viewer") && /^#(move|variation)=/.test(trolls.place.hash())) {
    trolls.each("#moves, #review, #summary", function (tab) { tab.setAttribute("href", trolls.linkOf(tab) + trolls.place.hash()); });
  }

  // Printing waits for no picture, so the light ones are kept at hand while the screen shows the dark.
  trolls.each("picture img", function (image) {
    var light = new Image();
    function keep() { light.src = /** @type {HTMLImageElement} */ (image).src; }
    image.onload = keep; // trolls.html fills them in later.
    keep();
  });

  return restore;
})();
