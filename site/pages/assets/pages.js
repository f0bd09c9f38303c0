// Starts the player where it can run. Elsewhere the page's own links are the controls,
// and this adds only autoplay and the arrow keys. ES5, for browsers of 2012.

/* global trolls, address, restorePage, startPlayer */

(function () {
  "use strict";

  var PLAYER = ["viewer.js", "reel.js", "film.js", "painter.js", "stage.js", "pace.js", "map.js", "player.js", "scenes.js"];
  /** @type {Record<number, string>} */
  var ARROWS = { 37: "#previous", 39: "#next" };

  var byId = trolls.byId, count = Number(byId("slider").getAttribute("max")), here = Number(data("position"));

  /** @param {string} name */
  function data(name) { return byId("viewer").getAttribute("data-" + name) || ""; }

  var timer = 0;

  /** playOn waits for a whole step, and then goes to the next page in this page's folder, which is playing too. */
  function playOn() {
    clearTimeout(timer);
    timer = setTimeout(function () {
      location.replace(address.stem(here + 1, count) + ".html");
    }, 1000 * Number(data("delay")));
  }

  function goByLinks() {
    trolls.capable = false;
    document.documentElement.className = "";
    document.addEventListener("keydown", function (event) {
      var link = /** @type {HTMLAnchorElement | null} */ (document.querySelector(ARROWS[event.keyCode]));
      if (link && link.href && !event.altKey && !event.ctrlKey && !event.metaKey) { location.assign(link.href); }
    });
    if (byId("pause")) {
      playOn();
      document.addEventListener("mousedown", playOn); // A press must end on the page where it began, or it is no click.
    }
  }

  function loadPlayer() {
    var waiting = PLAYER.length;
    PLAYER.forEach(function (name) {
      trolls.place.load(data("root") + "assets/" + name, function () {
        waiting--;
        if (waiting) { return; }
        if (typeof startPlayer === "function") { startPlayer().then(restorePage, goByLinks); } else { goByLinks(); }
      });
    });
  }

  var hash = trolls.place.hash(), asked = address.positionOf(hash, count);
  if (document.querySelector(".alone")) {
    if (trolls.capable) { startPlayer().then(restorePage); }
  } else if (asked >= 0 && asked <= count + 1 && asked !== here && !(history.state || {}).top) {
    // This is a reload, or a link to a move that the player had reached. That move has a page of its own,
    // which would open at its top.
    var rest = hash.replace(/move=\w+&|#move=\w+$/, "");
    trolls.place.go(data("root") + address.stem(asked, count) + ".html" + rest, "same");
  } else if (trolls.capable) {
    loadPlayer();
  } else {
    goByLinks();
  }
})();
