// Sorts tables, and brings a page back as it was left: its sorting, its folds and how far it was scrolled. ES5.
//
// A browser cannot do that alone for what scripts have made. The memory is the state of the history's entry.

/* global trolls */
/* exported memory */

/** @typedef {{top: number, parts: {top: number, open: boolean, sort: string | null}[]}} Memory */

var memory = (function () {
  "use strict";

  var REST = 250; // ms after a scroll, since browsers ration changes to the history

  /** @type {HTMLDetailsElement[]} */
  var parts = Array.prototype.slice.call(document.querySelectorAll(".others, .scroll, th[data-sortable]"));
  var timer = 0, restored = false;

  /** sort breaks ties by the rows' first order, so that a heading and a way are all that must be remembered. @param {Element} heading @param {string} way */
  function sort(heading, way) {
    var headings = /** @type {HTMLTableRowElement} */ (heading.parentNode), column = /** @type {HTMLTableCellElement} */ (heading).cellIndex;
    /** @type {HTMLTableSectionElement & {firstOrder?: HTMLTableRowElement[]}} */
    var body = /** @type {HTMLTableElement} */ (headings.parentNode && headings.parentNode.parentNode).tBodies[0];
    body.firstOrder = body.firstOrder || Array.prototype.slice.call(body.rows);
    body.firstOrder.map(function (row, place) { // A cell's text is for people, and differs by language.
      return { row: row, key: Number(row.cells[column].getAttribute("data-key")), place: place };
    }).sort(function (a, b) { return (way === "descending" ? b.key - a.key : a.key - b.key) || a.place - b.place; })
      .forEach(function (sorted) { body.appendChild(sorted.row); });
    Array.prototype.forEach.call(headings.cells, function (/** @type {Element} */ cell) { cell.removeAttribute("aria-sort"); });
    heading.setAttribute("aria-sort", way);
  }

  function note() {
    var now = {
      top: pageYOffset,
      parts: parts.map(function (part) { return { top: part.scrollTop, open: part.open, sort: part.getAttribute("aria-sort") }; })
    };
    clearTimeout(timer);
    if (restored && history.replaceState && JSON.stringify(now) !== JSON.stringify(history.state)) { history.replaceState(now, ""); }
  }

  /** restore shows what the hash names, if the reader has not been here before. */
  function restore() {
    /** @type {Memory | null} */
    var was = history.state, target = !was && trolls.byId(trolls.place.hash().slice(1));
    restored = true;
    parts.forEach(function (part, i) {
      var its = was && was.parts[i];
      part.open = its ? its.open : part.open || !!target && part.contains(target);
      if (its && its.sort) { sort(part, its.sort); }
    });
    parts.forEach(function (part, i) { if (was && was.parts[i]) { part.scrollTop = was.parts[i].top; } });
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
  addEventListener("pageshow", function () { if (!trolls.byId("viewer")) { restore(); } }); // A viewer is whole once its player has started.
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
    image.addEventListener("load", function () { light.src = image.getAttribute("src") || ""; });
    light.src = image.getAttribute("src") || "";
  });

  return { restore: restore, isScrolled: function () { return trolls.capable && history.state && history.state.top > 0; } };
})();
