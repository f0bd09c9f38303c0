// Drives a replay folder from page to page, and loads the player when it is wanted.
// ES5, for browsers of 2012, which play on page by page.

(function (t) {
  "use strict";

  var PLAYER = ["reel.js", "painter.js", "timeline.js", "player.js", "scenes.js"];

  var byId = t.byId, on = t.on, root = t.data("root");
  var here = Number(t.data("position")), stop = Number(t.data("stop"));
  var autoplaying = t.data("playing") === "true";
  var timer = null, held = false, advancing = false, scrubs = 0, preloaded = new Image();
  var wish = null, loading = false; // what to do once the player is there

  function pageOf(k, playing) { return root + (playing ? "play/" : "") + t.stem(k) + ".html"; }

  // A playing page never stays in the history, so Back leads to where Play was pressed.
  function leave(address) {
    hold();
    if (autoplaying) { location.replace(address); } else { location.href = address; }
    autoplaying = false; // whatever is released while the next page loads
  }

  function go(k, focus) {
    wish = null;
    leave(pageOf(k) + t.hash(focus ? ["focus=" + focus] : []));
  }

  // The player.

  function ignore() {}

  function canPlay() { return t.capable && !t.settings.pages; }

  function withPlayer(act, otherwise) {
    wish = { act: act, otherwise: otherwise };
    if (loading) { return; }
    loading = true;
    var waiting = PLAYER.length;
    function finish(ok) {
      var wanted = wish;
      t.settings.pages = !ok;
      wish = null;
      if (ok) { autoplaying = false; }
      if (wanted) { (ok ? wanted.act : wanted.otherwise)(); }
    }
    PLAYER.forEach(function (name) {
      var script = document.createElement("script");
      script.src = root + "assets/" + name;
      script.onerror = function () { finish(false); };
      script.onload = function () {
        if (--waiting > 0) { return; }
        if (!t.startPlayer) { finish(false); return; }
        t.startPlayer(here).then(function () { finish(true); }, function () { finish(false); });
      };
      document.body.appendChild(script);
    });
  }

  function play(highlights) {
    function byPages() { leave(pageOf(here >= stop ? 0 : here, true) + t.hash()); }
    if (!canPlay()) { byPages(); return; }
    t.showPlaying(true);
    withPlayer(function () { t.driver.play(highlights); }, byPages);
  }

  function pause() {
    wish = null;
    if (autoplaying) { go(here); } else { t.showPlaying(false); }
  }

  function point(event, clicked) {
    var picture = byId("picture"), box = picture.getBoundingClientRect(), panel = t.data("panel").split(" ");
    var x = (event.clientX - box.left) * picture.getAttribute("width") / box.width;
    var y = (event.clientY - box.top) * picture.getAttribute("height") / box.height;
    var inside = canPlay() && x > panel[0] && y > panel[1] && x < panel[2] && y < panel[3];
    if (inside && clicked) { withPlayer(function () { t.driver.point(event, true); }, ignore); }
    return inside;
  }

  function scrub(k) {
    hold();
    byId("whole").checked = true; // the part round one move is not the part round another
    byId("picture").src = root + "img/" + t.stem(k) + ".png";
    t.showPosition(k);
    // A second step makes it a drag, and then the statistics should follow too.
    if (++scrubs > 1 && canPlay()) { withPlayer(function () { t.driver.scrub(k); }, ignore); }
  }

  // Playing page by page.

  function upcoming() {
    var link = t.settings.collapses ? byId("next-collapse").getAttribute("href") : pageOf(here + 1);
    return link ? Math.min(stop, t.positionOf(link)) : stop;
  }

  function schedule(alreadyWaited) {
    clearTimeout(timer);
    if (here < stop) { preloaded.src = root + "img/" + t.stem(upcoming()) + ".png"; }
    if (!autoplaying || held || canPlay()) { return; }
    timer = setTimeout(function () {
      advancing = true;
      location.replace(pageOf(upcoming(), upcoming() < stop) + t.hash());
    }, Math.max(30, (t.settings.speed ? 1000 / t.settings.speed : 1000 * t.data("delay")) - alreadyWaited));
  }

  // A press must end on the page where it began, or it is no click.
  function hold() {
    held = true;
    clearTimeout(timer);
    if (advancing && window.stop) { window.stop(); }
    advancing = false;
  }

  function release() {
    if (held && document.activeElement !== byId("number")) {
      held = false;
      schedule(0);
    }
  }

  ["mousedown", "touchstart"].forEach(function (type) { on(document, type, hold); });
  ["mouseup", "dragend", "touchend", "touchcancel"].forEach(function (type) { on(document, type, release); });
  on(byId("number"), "focus", hold);
  on(byId("number"), "blur", function () { setTimeout(release, 300); });

  // Arriving.

  var driver = t.driver = {
    go: go, play: play, pause: pause, point: point, scrub: scrub,
    stay: function () { if (canPlay() && !loading) { withPlayer(ignore, ignore); } },
    settle: function () { t.remember(); schedule(0); }
  };

  // The player left its move in the address.
  function followHash() {
    if (t.driver !== driver || !/[#&]move=/.test(location.hash)) { return false; }
    var k = t.positionOf(location.hash);
    if (k === here && !root) { return false; }
    location.replace(pageOf(k) + t.hash());
    return true;
  }

  on(window, "hashchange", followHash);
  if (followHash()) { return; }

  // A browser ignores "download" on file://, and would only open the picture.
  if (/^https?:/.test(location.protocol) && "download" in byId("save")) {
    byId("save").setAttribute("download", "");
    byId("save").innerHTML = t.data("save");
  }
  if (t.asked.focus) {
    var focused = byId(t.asked.focus);
    if (focused) { focused.focus({ preventScroll: true }); }
    t.remember();
  }
  on(window, "pageshow", function (event) {
    var cameBack = event.persisted || window.performance && performance.navigation && performance.navigation.type === 2;
    if (t.driver !== driver) { return; }
    if (cameBack && t.data("playing") === "true") {
      location.replace(pageOf(here) + t.hash());
    } else if (cameBack) {
      scrubs = 0;
      scrub(here);
      byId("whole").checked = held = false;
    } else if (autoplaying && canPlay()) {
      withPlayer(function () { t.driver.play(!!t.asked.highlights); }, function () { schedule(0); });
    }
  });
  on(window, "load", function () {
    schedule(window.performance && performance.timing ? new Date().getTime() - performance.timing.navigationStart : 0);
  });
})(window.trolls);
