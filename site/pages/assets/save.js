// Closes the Save menu when a menu should close. The browser opens it. ES5.

/* global trolls */

(function () {
  "use strict";

  var menu = trolls.byId("save-menu");

  /** @param {Event} event */
  function close(event) {
    var target = /** @type {Element} */ (event.target);
    var escapes = /** @type {KeyboardEvent} */ (event).key === "Escape";
    if (!menu.hasAttribute("open")) { return; }
    if (escapes) { event.stopPropagation(); } // It must not also leave a better play.
    var isDone = escapes || event.type === "click" && target.closest(".menu a, .menu button");
    if (isDone || !menu.contains(target)) { menu.removeAttribute("open"); }
    if (isDone && !(/** @type {UIEvent} */ (event).detail)) { trolls.byId("save-open").focus(); } // It was a key, and not a click.
  }

  ["click", "pointerdown", "focusin", "keydown"].forEach(function (type) { addEventListener(type, close, true); });
})();
