// Starts the player of a replay in one file, where there are no pages to fall back on.

(function (t) {
  "use strict";

  if (!t.capable) { return; }
  t.startPlayer(Math.max(0, t.positionOf(location.hash))).then(function () {
    if (t.asked.highlights) { t.driver.play(true); }
  });
})(window.trolls);
