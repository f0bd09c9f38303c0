// The viewer: one state and one set of controls, over any source of positions. ES5, for browsers of 2012.

/* global trolls, address */
/* exported viewer */

/**
 * @typedef {object} Source
 * @property {(stepped: boolean) => void} show brings the page in line with the state. Stepped means one move on, by hand
 * @property {() => void} save hands over the position's picture
 * @property {(entry: Entry) => boolean} [leave] goes to another page, if the state needs one
 */

var viewer = (function () {
  "use strict";

  var byId = trolls.byId, toggle = byId("play") || byId("pause");
  var slider = field("slider"), number = field("number"), speed = field("speed"), step = field("step");
  var count = Number(slider.getAttribute("max")), stop = Number(data("stop"));
  var state = read(trolls.place.hash()), gesture = "";
  /** @type {Source | undefined} */
  var source;
  /** @type {(() => void)[]} what was asked for before there was a source */
  var early = [];

  /** @param {string} id */
  function field(id) { return /** @type {HTMLInputElement} */ (byId(id)); }

  /** @param {string} name */
  function data(name) { return byId("viewer").getAttribute("data-" + name) || ""; }

  /** read returns the state that a hash asks for, within what this replay offers. @param {string} hash */
  function read(hash) {
    var s = address.read(hash, count);
    if (s.position < 0) {
      s.position = Number(data("position"));
      s.playing = s.playing || s.highlights || data("playing") === "true";
    }
    if (!speed.querySelector('[value="' + s.speed + '"]')) { s.speed = 0; }
    if (!step.querySelector('[value="' + s.step + '"]')) { s.step = "move"; }
    if (!byId(s.page || "viewer")) { s.page = ""; }
    if (s.position <= count + 1) { s.page = s.page || data("home"); }
    return s;
  }

  // The state.

  function inVariation() { return state.position > count + 1; }

  function unit() { return inVariation() ? "move" : state.step; }

  /** stillHash is the state, paused: a reload or Back never starts to play. */
  function stillHash() { return address.hash(state, count).replace(/&play$/, ""); }

  /** show makes the address, the source and the controls follow the state. @param {Entry} [entry] @param {boolean} [stepped] */
  function show(entry, stepped) {
    if (!source || source.leave && source.leave(entry || "same")) { return; }
    if (entry) { address.write(stillHash(), entry); }
    var part = state.page ? byId(state.page) : null, tab = "moves";
    document.body.className = part ? "reading" : inVariation() ? "astray" : "";
    trolls.each(".alone .sheet", function (sheet) {
      sheet.className = sheet.contains(part) ? "sheet shown" : "sheet";
      if (sheet.contains(part)) { tab = sheet.id.replace("-page", ""); }
    });
    source.show(!!stepped);
    toggle.id = state.playing ? "pause" : "play";
    byId("highlights").setAttribute("aria-pressed", String(state.highlights));
    slider.value = String(Math.min(count, inVariation() ? address.positionOf(leap("return"), count) : state.position));
    if (document.activeElement !== number) { number.value = slider.value; }
    if (speed.value + step.value !== state.speed + state.step) { // or an open list would close
      speed.value = String(state.speed);
      step.value = state.step;
    }
    field(state.above ? "above" : "towers").checked = true;
    ["previous", "next"].forEach(function (way) {
      var link = leap(way + "-" + unit());
      if (link) { byId(way).setAttribute("href", link); } else { byId(way).removeAttribute("href"); }
    });
    trolls.each(".tabs a", function (link) {
      if (data("alone")) { link.setAttribute("aria-current", String(link.id === tab)); }
    });
  }

  /** leap returns where one of the position's own links leads, if anywhere. @param {string} id */
  function leap(id) { return byId(id) && byId(id).getAttribute("href") || ""; }

  /** A run of steps, or a drag, is one entry of the history. Any other move is an entry of its own. @param {string} run */
  function entryFor(run) {
    var goesOn = run && run === gesture;
    gesture = run;
    return goesOn ? "same" : "new";
  }

  /** @param {number} k @param {string} [run] */
  function go(k, run) {
    var stepped = run === "step" && k === state.position + 1;
    pause();
    if (k < 0 || k === state.position && !state.page) { return; }
    state.position = k;
    state.highlights = false;
    state.page = "";
    show(entryFor(run || ""), stepped);
    if (!run && byId("stage").getBoundingClientRect().top < 0) { window.scrollTo(0, 0); }
  }

  /** @param {string} id of a link of the position's @param {string} [run] */
  function follow(id, run) {
    pause(); // in play, the links lag behind
    go(address.positionOf(leap(id), count), run);
  }

  function pause() {
    if (!state.playing) { return; }
    state.playing = false;
    show("same");
  }

  /** @param {boolean} highlights */
  function playOrPause(highlights) {
    if (state.playing && highlights === state.highlights) { pause(); return; }
    pause();
    if (inVariation() && !highlights) {
      if (!leap("next-move") && leap("first")) { state.position = address.positionOf(leap("first"), count); }
    } else if (highlights ? !state.highlights : state.position >= stop && !state.highlights) {
      state.position = 0;
    }
    state.playing = true;
    state.highlights = highlights;
    show(entryFor(""));
  }

  /** @param {number} k the first frame of a variation */
  function watch(k) {
    go(k);
    state.playing = true;
    show("same");
  }

  /** @param {string} page */
  function turnTo(page) {
    pause();
    if (page !== state.page) {
      state.page = page;
      show(entryFor(""));
    }
    reveal();
  }

  function reveal() { if (/-page$|^$/.test(state.page)) { window.scrollTo(0, 0); } else { byId(state.page).scrollIntoView(); } }

  // The controls.

  /** @param {() => void} act */
  function ask(act) { if (source) { act(); } else { early.push(act); } }

  /** @param {EventTarget} target @param {string} type @param {() => void} act */
  function on(target, type, act) { target.addEventListener(type, function () { ask(act); }); }

  /** @param {HTMLElement} link @returns {(() => void) | undefined} nothing if the browser should follow it */
  function actOf(link) {
    var href = link.getAttribute("href") || "", k = address.positionOf(href, count);
    if (link === toggle) { return function () { playOrPause(state.highlights); }; }
    if (link.id === "previous" || link.id === "next") { return function () { follow(link.id + "-" + unit(), "step"); }; }
    if (link.id === "moves" || href[0] === "#" && address.read(href, count).page) { return function () { turnTo(address.read(href, count).page); }; }
    if (link.id === "save") { return function () { pause(); if (source) { source.save(); } }; }
    if (k >= 0) { return function () { if (/&play$/.test(href)) { watch(k); } else { go(k); } }; }
    pause();
    if (link.id === "summary" || link.id === "review" || link.lang) { link.setAttribute("href", href.split("#")[0] + stillHash()); } // for the way back
  }

  document.addEventListener("click", function (event) {
    var target = /** @type {HTMLElement | null} */ (event.target);
    while (target && !/^(A|BUTTON|SUMMARY)$/.test(target.tagName)) { target = /** @type {HTMLElement} */ (target.parentNode); }
    if (!target || event.button || event.ctrlKey || event.metaKey || event.shiftKey) { return; }
    if (event.detail) { target.blur(); } // after a mouse click, the space bar should play and not press it again
    var act = target.tagName === "A" && actOf(target);
    if (act) {
      event.preventDefault();
      ask(act);
    }
  });

  document.addEventListener("keydown", function (event) {
    var target = /** @type {HTMLElement} */ (event.target), code = event.keyCode;
    if (code === 27 && !state.page && leap("return")) { byId("return").click(); }
    var way = code === 37 ? "previous-" : code === 39 ? "next-" : "";
    var link = way || { 35: "last", 36: "first", 78: "next-mistake", 80: "previous-mistake" }[code];
    var taken = target === number || code === 32 && /BUTTON|SUMMARY/.test(target.tagName);
    if (!link && code !== 32 || taken || state.page || event.altKey || event.ctrlKey || event.metaKey) { return; }
    event.preventDefault();
    ask(function () {
      if (link) { follow(way ? way + (event.shiftKey ? "collapse" : unit()) : link, way && "step"); }
      if (!link && !event.repeat) { playOrPause(state.highlights); }
    });
  });

  [speed, step, field("towers"), field("above")].forEach(function (control) {
    control.addEventListener("change", function () {
      state.speed = Number(speed.value);
      state.step = step.value;
      state.above = field("above").checked;
      show("same");
    });
  });

  byId("jump").addEventListener("submit", function (event) {
    var k = Math.max(0, Math.min(count, Math.round(Number(number.value))));
    event.preventDefault();
    number.blur(); // give the keys back
    ask(function () { go(isNaN(k) ? -1 : k); });
  });
  number.addEventListener("focus", function () { pause(); number.select(); });
  number.addEventListener("mouseup", function (event) { event.preventDefault(); }); // WebKit would undo that selection

  slider.addEventListener("input", function () { if (source && !source.leave) { go(Number(slider.value), "drag"); } });
  slider.addEventListener("change", function () {
    var k = Number(slider.value);
    ask(function () { go(k, "drag"); gesture = ""; });
  });

  on(byId("highlights"), "click", function () { playOrPause(true); });
  on(window, "pagehide", pause);
  byId("more").addEventListener("click", function () { this.setAttribute("aria-expanded", String(this.getAttribute("aria-expanded") !== "true")); });
  byId("full").addEventListener("click", function () { if (document.fullscreenElement) { document.exitFullscreen(); } else { byId("viewer").requestFullscreen(); } });
  if (!document.fullscreenEnabled) { byId("full").style.display = "none"; }

  ["popstate", "hashchange"].forEach(function (type) {
    on(window, type, function () {
      address.forget();
      gesture = "";
      viewer.state = state = read(trolls.place.hash());
      show();
    });
  });

  return {
    state: state, count: count, stop: stop, data: data, leap: leap, show: show,
    go: function (/** @type {number} */ k) { ask(function () { go(k); }); },
    /** seconds is the time that a step takes in play. */
    seconds: function () { return state.speed ? 1 / state.speed : Number(data("delay")); },

    /** @param {Source} chosen */
    start: function (chosen) {
      source = chosen;
      show(state.playing ? "same" : undefined);
      if (state.page) { reveal(); }
      early.splice(0, early.length).forEach(function (act) { act(); });
    }
  };
})();
