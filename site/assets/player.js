// Keys, a slider, speeds and preloading for a move's page. ES5, for browsers of 2012.
//
// Every move is a page of its own, so the settings travel in the address:
// move-0007.html#speed=5&collapses. Storage is not to be had on file:// everywhere.
//
// A browser drops clicks and keys while it changes pages, so at the fast speeds
// Pause would often be missed. There the page stays, and takes each move from a
// hidden frame: on file:// a page cannot fetch another, but can get its message.

document.documentElement.className = "js";

function startPlayer() {
  "use strict";

  var FEED = "#feed", FEED_PATIENCE = 1000;

  var root = byId("viewer").getAttribute("data-root");
  var move = data("move"), count = data("count"), nextCollapse = data("next-collapse");
  var playing = byId("viewer").getAttribute("data-playing") === "true";
  var speed = Number((/speed=(\d+)/.exec(location.hash) || [0, 0])[1]); // 0 is the folder's own delay
  var collapsesOnly = /collapses/.test(location.hash);
  var timer = null, held = false, advancing = false, preloaded = new Image();
  var feed = null; // {frame, page, due} for the move to come

  function byId(id) { return document.getElementById(id); }
  function data(name) { return Number(byId("viewer").getAttribute("data-" + name)); }
  function on(target, type, handler) { target.addEventListener(type, handler, false); }
  function each(selector, visit) { Array.prototype.forEach.call(document.querySelectorAll(selector), visit); }

  function fileName(k) { return "move-" + (k < 10000 ? ("000" + k).slice(-4) : k); }

  function settings() {
    var parts = [];
    if (speed) { parts.push("speed=" + speed); }
    if (collapsesOnly) { parts.push("collapses"); }
    return parts.length ? "#" + parts.join("&") : "";
  }

  function pageOf(k, play) { return root + (play ? "play/" : "") + fileName(k) + ".html"; }

  // A playing page never stays in the history, so Back leads to where Play was pressed.
  function leave(address) {
    hold();
    if (playing) { location.replace(address); } else { location.href = address; }
    playing = false; // whatever is released while the next page loads
  }

  function goTo(value) {
    var k = Math.max(0, Math.min(count, parseInt(value, 10)));
    if (!isNaN(k)) { leave(pageOf(k, false) + settings()); }
  }

  // Autoplay.

  function upcoming() {
    if (!collapsesOnly) { return move + 1; }
    return nextCollapse >= 0 ? nextCollapse : count;
  }

  function schedule(alreadyWaited) {
    cancel();
    if (move < count) { preloaded.src = root + "img/" + fileName(upcoming()) + ".png"; }
    if (!playing || held) { return; }
    if (speed && upcoming() < count) { openFeed(); }
    timer = setTimeout(advance, Math.max(30, (speed ? 1000 / speed : 1000 * data("delay")) - alreadyWaited));
  }

  function cancel() {
    clearTimeout(timer);
    if (feed) { document.body.removeChild(feed.frame); }
    feed = null;
  }

  function advance() {
    if (feed && feed.page) {
      takeFeed(feed.page);
    } else if (feed && !feed.due) {
      feed.due = true;
      timer = setTimeout(advance, FEED_PATIENCE); // a browser that bars the frame still plays, page by page
    } else {
      advancing = true;
      location.replace(pageOf(upcoming(), upcoming() < count) + settings());
    }
  }

  // A press must end on the button where it began, or it is no click.
  function hold() {
    held = true;
    cancel();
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

  // The feed.

  function openFeed() {
    feed = { frame: document.createElement("iframe") };
    feed.frame.style.display = "none";
    feed.frame.src = pageOf(upcoming(), true) + FEED;
    document.body.appendChild(feed.frame);
  }

  function sendFeed() {
    parent.postMessage(JSON.stringify({
      move: move, nextCollapse: nextCollapse, title: document.title, picture: byId("picture").src,
      alt: byId("picture").alt, buttons: byId("buttons").innerHTML, side: byId("side").innerHTML
    }), "*");
  }

  function takeFeed(page) {
    move = byId("slider").value = byId("number").value = page.move;
    nextCollapse = page.nextCollapse;
    document.title = page.title;
    byId("picture").src = page.picture;
    byId("picture").alt = page.alt;
    byId("buttons").innerHTML = page.buttons;
    byId("side").innerHTML = page.side;
    showSettings();
    schedule(0);
  }

  if (location.hash === FEED && parent !== window) {
    on(window, "load", sendFeed);
    return;
  }
  on(window, "message", function (event) {
    if (feed && event.source === feed.frame.contentWindow) {
      feed.page = JSON.parse(event.data);
      if (feed.due) { advance(); }
    }
  });

  // Settings.

  function showSettings() {
    each("#speeds button", function (button) {
      var chosen = Number(button.getAttribute("data-speed")) === speed;
      button.className = chosen ? "chosen" : "";
      button.setAttribute("aria-pressed", chosen);
    });
    byId("only").checked = collapsesOnly;
    each("#buttons a", function (link) { link.href = link.getAttribute("href").split("#")[0] + settings(); });
  }

  each("#speeds button, #only", function (control) {
    on(control, "click", function (event) {
      if (control.id === "only") { collapsesOnly = control.checked; } else { speed = Number(control.getAttribute("data-speed")); }
      if (event.detail) { control.blur(); } // after a mouse click the space bar should play, not press it again
      location.replace(settings() || "#-"); // a bare "#" would scroll to the top
      showSettings();
      schedule(0);
    });
  });

  // Moving about.

  on(byId("viewer"), "click", function (event) {
    var link = event.target;
    while (link && link.tagName !== "A") { link = link.parentNode; }
    if (link && link.id !== "save" && !event.button && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      leave(link.href);
    }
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
    var control = {
      32: playing ? "pause" : "play",
      35: "last",
      36: "first",
      37: event.shiftKey ? "previous-collapse" : "previous",
      39: event.shiftKey ? "next-collapse" : "next"
    }[event.keyCode];
    if (control && !wantsKey && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      if (byId(control) && !(space && event.repeat)) { leave(byId(control).href); }
    }
  });

  on(document, "mousedown", hold);
  on(document, "touchstart", hold);
  on(document, "mouseup", release);
  on(document, "touchend", release);
  on(document, "touchcancel", release);

  on(window, "pageshow", function (event) {
    var cameBack = event.persisted || window.performance && performance.navigation && performance.navigation.type === 2;
    if (cameBack && playing) { goTo(move); }
    if (cameBack) { byId("slider").value = byId("number").value = move; }
  });
  on(window, "load", function () { schedule(loadingTime()); });
  showSettings();
}
