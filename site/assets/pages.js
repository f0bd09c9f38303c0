// A folder's sources: the player if it will load, and otherwise a page for each position. ES5, for browsers of 2012.

/* global trolls, address, viewer, startPlayer */

(function () {
  "use strict";

  var PLAYER = ["reel.js", "film.js", "painter.js", "pace.js", "player.js", "scenes.js"];

  var here = Number(viewer.data("position")), root = viewer.data("root"), timer = 0, held = false;
  var loading = 0; // ms of the first step that this page took to come

  function advance() {
    var state = viewer.state, next = address.positionOf(viewer.leap("next-" + state.step), viewer.count);
    state.position = next < 0 ? viewer.stop : Math.min(viewer.stop, next);
    state.playing = state.position < viewer.stop;
    viewer.show("same");
  }

  /** @type {Required<Source>} */
  var pages = {
    show: function () {
      clearTimeout(timer);
      if (viewer.state.playing && !held) { timer = setTimeout(advance, 1000 * viewer.seconds() - loading); }
      loading = 0;
    },
    save: function () { trolls.place.go(viewer.leap("save")); },
    leave: function (entry) {
      if (viewer.state.position === here || viewer.state.position > viewer.count + 1) { return false; } // a variation has no page
      var page = root + address.stem(viewer.state.position, viewer.count) + ".html" + address.hash(viewer.state, viewer.count).replace(/move=\w+&|#move=\w+$/, "");
      clearTimeout(timer);
      trolls.place.go(page, entry);
      return true;
    }
  };

  function goByPages() {
    document.documentElement.className = "js";
    if (viewer.state.position !== here) { viewer.state.playing = false; viewer.state.position = here; }
    loading = window.performance ? Date.now() - performance.timing.navigationStart : 0;
    // A press must end on the page where it began, or it is no click.
    ["mousedown", "touchstart", "mouseup", "dragend", "touchend", "touchcancel"].forEach(function (type, i) {
      document.addEventListener(type, function () { held = i < 2; pages.show(false); });
    });
    window.addEventListener("pageshow", function (event) { if (event.persisted) { location.reload(); } }); // its state has moved on
    viewer.start(pages);
  }

  function loadPlayer() {
    var waiting = PLAYER.length;
    PLAYER.forEach(function (name) {
      trolls.place.load(root + "assets/" + name, function () {
        waiting--;
        if (waiting) { return; }
        if (typeof startPlayer === "function") { startPlayer().then(null, goByPages); } else { goByPages(); }
      });
    });
  }

  if (pages.leave("same")) { return; } // a reload, or a link to a move that the player had reached
  if (trolls.capable) { loadPlayer(); } else { goByPages(); }
})();
