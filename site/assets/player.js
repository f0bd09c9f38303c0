// Keys, a slider, speeds and preloading for a move's page. ES5, for browsers of 2012.
//
// Every move is a page of its own, so the settings travel in the address:
// move-0007.html#speed=5&collapses. Storage is not to be had on file:// everywhere.

document.documentElement.className = "js";

function startPlayer() {
  "use strict";

  var viewer = byId("viewer");
  var root = viewer.getAttribute("data-root");
  var move = data("move"), count = data("count"), nextCollapse = data("next-collapse");
  var playing = viewer.getAttribute("data-playing") === "true";
  var speed = Number((/speed=(\d+)/.exec(location.hash) || [0, 0])[1]); // 0 is the folder's own delay
  var collapsesOnly = /collapses/.test(location.hash);
  var timer = null, held = false, advancing = false, preloaded = new Image();

  function byId(id) { return document.getElementById(id); }
  function data(name) { return Number(viewer.getAttribute("data-" + name)); }
  function on(target, type, handler) { target.addEventListener(type, handler, false); }
  function each(selector, visit) { Array.prototype.forEach.call(document.querySelectorAll(selector), visit); }

  function fileName(k) { return "move-" + (k < 10000 ? ("000" + k).slice(-4) : k); }

  function settings() {
    var parts = [];
    if (speed) { parts.push("speed=" + speed); }
    if (collapsesOnly) { parts.push("collapses"); }
    return parts.length ? "#" + parts.join("&") : "";
  }

  function pageOf(k, play) { return root + (play ? "play/" : "") + fileName(k) + ".html" + settings(); }

  // A playing page never stays in the history, so Back leads to where Play was pressed.
  function leave(address) {
    hold();
    if (playing) { location.replace(address); } else { location.href = address; }
  }

  function follow(id) {
    if (byId(id)) { leave(byId(id).href); }
  }

  function goTo(value) {
    var k = Math.max(0, Math.min(count, parseInt(value, 10)));
    if (!isNaN(k)) { leave(pageOf(k, false)); }
  }

  // Autoplay.

  function upcoming() {
    if (!collapsesOnly) { return move + 1; }
    return nextCollapse >= 0 ? nextCollapse : count;
  }

  function advance() {
    advancing = true;
    location.replace(pageOf(upcoming(), upcoming() < count));
  }

  function schedule(alreadyWaited) {
    clearTimeout(timer);
    if (move < count) { preloaded.src = root + "img/" + fileName(upcoming()) + ".png"; }
    if (playing && !held) {
      // However slowly a page loads, it shows for a moment.
      timer = setTimeout(advance, Math.max(30, (speed ? 1000 / speed : 1000 * data("delay")) - alreadyWaited));
    }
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

  function loadingTime() {
    return window.performance && performance.timing ? new Date().getTime() - performance.timing.navigationStart : 0;
  }

  // Settings.

  function showSettings() {
    each("#speeds button", function (button) {
      var chosen = Number(button.getAttribute("data-speed")) === speed;
      button.className = chosen ? "chosen" : "";
      button.setAttribute("aria-pressed", chosen);
    });
    byId("only").checked = collapsesOnly;
    each(".buttons a", function (link) { link.href = link.getAttribute("href").split("#")[0] + settings(); });
  }

  function changeSettings() {
    location.replace(settings() || "#-"); // a bare "#" would scroll to the top
    showSettings();
    schedule(0);
  }

  each("#speeds button", function (button) {
    on(button, "click", function () {
      speed = Number(button.getAttribute("data-speed"));
      changeSettings();
    });
  });
  on(byId("only"), "click", function () {
    collapsesOnly = this.checked;
    changeSettings();
  });

  // Moving about.

  each(".buttons a", function (link) {
    on(link, "click", function (event) {
      if (!event.button && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
        event.preventDefault();
        leave(link.href);
      }
    });
  });
  on(byId("jump"), "submit", function (event) {
    event.preventDefault();
    goTo(byId("number").value);
  });
  on(byId("number"), "focus", function () { hold(); this.select(); });
  on(byId("number"), "blur", function () { setTimeout(release, 300); });
  on(byId("slider"), "input", function () { byId("number").value = this.value; });
  on(byId("slider"), "change", function () { goTo(this.value); });
  if (byId("slider").type !== "range") { byId("slider").style.display = "none"; }

  on(document, "keydown", function (event) {
    var target = event.target, space = event.keyCode === 32;
    var wantsKey = target.id === "number" || target.id === "slider" && !space ||
      space && (target.tagName === "BUTTON" || target.id === "only");
    if (wantsKey || event.altKey || event.ctrlKey || event.metaKey) { return; }
    var control = {
      32: playing ? "pause" : "play",
      35: "last",
      36: "first",
      37: event.shiftKey ? "previous-collapse" : "previous",
      39: event.shiftKey ? "next-collapse" : "next"
    }[event.keyCode];
    if (control) {
      event.preventDefault();
      if (!(space && event.repeat)) { follow(control); }
    }
  });

  // After a click the space bar should play, rather than press that button again.
  each("#speeds button, #only", function (control) {
    on(control, "click", function (event) { if (event.detail) { control.blur(); } });
  });

  on(document, "mousedown", hold);
  on(document, "touchstart", hold);
  on(document, "mouseup", release);
  on(document, "touchend", release);
  on(document, "touchcancel", release);

  on(window, "pageshow", function (event) {
    var cameBack = event.persisted || window.performance && performance.navigation && performance.navigation.type === 2;
    if (cameBack && playing) { leave(pageOf(move, false)); }
    if (cameBack) { byId("slider").value = byId("number").value = move; }
  });
  on(window, "load", function () { schedule(loadingTime()); });
  showSettings();
}
