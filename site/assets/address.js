// What the address remembers, and what all the scripts share. ES5, for browsers of 2012.
//
// Settings travel in the hash, as in move-0007.html#speed=5&collapses, because
// storage is not to be had on file:// everywhere. A position is a move's
// number, and the final position is one more than the last move.

window.trolls = (function () {
  "use strict";

  var capable = !!(window.DecompressionStream && window.Path2D && window.ResizeObserver);
  document.documentElement.className = capable ? "js capable" : "js";

  function byId(id) { return document.getElementById(id); }

  function data(name) { return byId("viewer").getAttribute("data-" + name); }

  function read(text) {
    var found = {};
    text.replace(/^#/, "").replace(/([a-z]+)(?:=([\w-]+))?(?:&|$)/g, function (_, name, value) { found[name] = value || true; });
    return found;
  }

  var asked = read(location.hash);
  var settings = {
    speed: Math.min(60, parseInt(asked.speed, 10) || 0), // 0 is the folder's own delay
    collapses: !!asked.collapses,
    pages: !!asked.pages // the player would not load, so do not try on every page
  };

  // hash returns the settings, after any other parts.
  function hash(parts) {
    parts = parts || [];
    if (settings.speed) { parts.push("speed=" + settings.speed); }
    if (settings.collapses) { parts.push("collapses"); }
    if (settings.pages) { parts.push("pages"); }
    return parts.length ? "#" + parts.join("&") : "";
  }

  // remember changes the hash, and adds nothing to the history.
  function remember(parts) {
    try {
      history.replaceState(null, "", location.href.split("#")[0] + hash(parts));
    } catch (_) {
      // An old browser, or a sandboxed frame: a reload then starts afresh.
    }
  }

  // positionOf returns the position that a link or a hash leads to, or -1.
  function positionOf(address) {
    var found = /[#&]move=(\d+|final)/.exec(address) || /(?:^|\/)(?:move-(\d+)|final)\.html(?:#|$)/.exec(address);
    var count = Number(data("count"));
    if (!found) { return -1; }
    return /^\d/.test(found[1] || "") ? Math.min(count, Number(found[1])) : count + 1;
  }

  function moveStem(k) { return "move-" + (k < 10000 ? ("000" + k).slice(-4) : k); }

  function stem(k) { return k > Number(data("count")) ? "final" : moveStem(k); }

  // nearest returns the move that a click at (x, y) stands for among a picture's hotspots, or -1.
  function nearest(spots, x, y) {
    var move = -1, least = 14;
    spots.forEach(function (s) {
      var far = Math.max(s[0] - x, x - s[2], s[1] - y, y - s[3]);
      if (far < least) {
        least = far;
        move = s[4] + Math.round((s[5] - s[4]) * Math.max(0, Math.min(1, (x - s[0]) / (s[2] - s[0]))));
      }
    });
    return move;
  }

  return {
    capable: capable, asked: asked, settings: settings,
    byId: byId, data: data, hash: hash, remember: remember, positionOf: positionOf, moveStem: moveStem, stem: stem, nearest: nearest,
    on: function (target, type, handler) { target.addEventListener(type, handler, false); },
    each: function (selector, visit) { Array.prototype.forEach.call(document.querySelectorAll(selector), visit); }
  };
})();
