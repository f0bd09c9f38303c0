// The viewer's state and its controls. The player shows whatever they ask for.

/* global trolls, address */
/* exported viewer */

/**
 * @typedef {object} Player
 * @property {(stepped: boolean) => void} show brings the page in line with the state. Stepped means one move on, by hand
 * @property {(position: number) => boolean} has it need not wait for that position
 * @property {() => void} save hands over the position's picture
 */

const viewer = (function () {
  "use strict";

  const { byId } = trolls, toggle = byId("play") ?? byId("pause"), data = byId("viewer").dataset;
  const [slider, number, speed, step, towers, above] = ["slider", "number", "speed", "step", "towers", "above"]
    .map(id => /** @type {HTMLInputElement} */ (byId(id)));
  const count = Number(slider.max), stop = Number(data.stop), opensPlaying = toggle.id === "pause";
  const alone = !!document.querySelector(".alone");
  const home = document.querySelector(".variations-only + .sheet")?.id; // It stands in for the play's own positions.

  const state = read();
  let gesture = "";
  /** @type {Player | undefined} */
  let player;
  /** @type {(() => void)[]} what waits for the player to start, or for the position that it counts from */
  const waiting = [];

  /** read returns the state that the address asks for, within what this replay offers. */
  function read() {
    const s = address.read(trolls.place.hash(), count);
    if (!speed.querySelector(`[value="${s.speed}"]`)) { s.speed = 0; }
    if (!step.querySelector(`[value="${s.step}"]`)) { s.step = "move"; }
    if (s.page && !byId(s.page)) { s.page = ""; }
    if (home && s.position <= count + 1) {
      s.position = -1;
      s.page ||= home;
    }
    if (s.position < 0) {
      s.position = Number(data.position);
      s.playing ||= s.highlights || opensPlaying;
    }
    return s;
  }

  // The state.

  const inVariation = () => state.position > count + 1;
  const unit = () => inVariation() ? "move" : state.step;

  /** stillHash is the state, paused: a reload or Back never starts to play. */
  const stillHash = () => address.hash(state, count).replace(/&play$/, "");

  /** leap returns where one of the position's own links leads, if anywhere. @param {string} id */
  const leap = id => trolls.linkOf(byId(id));

  /** leapsTo returns that as a position, or -1. @param {string} id */
  const leapsTo = id => address.positionOf(leap(id), count);

  /** stepOf names the link that a step follows. Past the last of its kind, it goes to the play's end. @param {string} way @param {string} by */
  function stepOf(way, by = unit()) {
    const id = `${way}-${by}`;
    return byId(id) ? id : way === "next" ? "ending" : "first";
  }

  /** show makes the address, the player and the controls follow the state. @param {Entry} [entry] */
  function show(entry, stepped = false) {
    if (!player) { return; }
    if (entry) { address.write(stillHash(), entry); }
    const sheet = state.page ? byId(state.page).closest(".sheet") : null;
    document.body.className = sheet ? "reading" : inVariation() ? "astray" : "";
    trolls.each(".sheet", each => each.classList.toggle("shown", each === sheet));
    const tab = sheet?.id.replace("-page", "") ?? "moves";
    trolls.each("#moves, #review, #summary", link => link.setAttribute("aria-current", String(link.id === tab)));
    player.show(stepped);
    toggle.id = state.playing ? "pause" : "play";
    byId("highlights").setAttribute("aria-pressed", String(state.highlights));
    slider.value = String(Math.min(count, inVariation() ? leapsTo("return") : state.position));
    if (document.activeElement !== number) { number.value = slider.value; }
    if (speed.value + step.value !== state.speed + state.step) { // Setting them would close an open list.
      speed.value = String(state.speed);
      step.value = state.step;
    }
    (state.above ? above : towers).checked = true;
    for (const way of ["previous", "next"]) {
      const link = leap(stepOf(way));
      if (link) { byId(way).setAttribute("href", link); } else { byId(way).removeAttribute("href"); }
    }
    // Another page of the replay is told the way back.
    trolls.each(alone ? "#moves" : "#moves, #summary, #review, a[lang]", link => {
      link.setAttribute("href", trolls.linkOf(link).split("#")[0] + address.hash({ ...state, playing: false, page: "" }, count));
    });
    waiting.splice(0).forEach(act => act());
  }

  /** @param {Partial<State>} parts @param {Entry} [entry] */
  function change(parts, entry, stepped = false) {
    Object.assign(state, parts);
    show(entry, stepped);
  }

  /** A run of steps, or a drag, is one entry of the history. Any other move is an entry of its own. */
  function entryFor(run = "") {
    const goesOn = run && run === gesture;
    gesture = run;
    return goesOn ? "same" : "new";
  }

  /** @param {number} k */
  function go(k, run = "") {
    const stepped = run === "step" && k === state.position + 1;
    waiting.length = 0;
    pause();
    if (k < 0 || k === state.position && !state.page) { return; }
    change({ position: k, highlights: false, page: "" }, entryFor(run), stepped);
    if (!run && byId("stage").getBoundingClientRect().top < 0) { scrollTo(0, 0); }
  }

  /** @param {() => string} link names one of the position's, once the page has them */
  function follow(link, run = "") {
    pause(); // In play, the links lag behind.
    if (player?.has(state.position)) { go(leapsTo(link()), run); } else { waiting.push(() => follow(link, run)); }
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    if (state.playing !== playing) { change({ playing }, "same"); }
  }

  function pause() { setPlaying(false); }

  /** Play from the end of a line starts it again. */
  function playOrPause() {
    if (state.playing) { return pause(); }
    if (inVariation() ? !leap("next-move") && leap("first") : !state.highlights && state.position >= stop) { state.position = Math.max(0, leapsTo("first")); }
    change({ playing: true }, entryFor());
  }

  /** finish ends the play, and the highlights with it. */
  const finish = () => change({ playing: false, highlights: false }, "same");

  /** @param {string} page */
  function turnTo(page) {
    pause();
    if (page !== state.page) { change({ page }, entryFor()); }
    reveal();
  }

  function reveal() {
    if (/-page$|^$/.test(state.page)) { scrollTo(0, 0); return; }
    byId(state.page).closest("details")?.setAttribute("open", "");
    byId(state.page).scrollIntoView();
  }

  // The controls.

  /** @param {() => void} act */
  function ask(act) { if (player) { act(); } else { waiting.push(act); } }

  /** @type {(target: EventTarget, type: string, act: () => void) => void} */
  const on = (target, type, act) => target.addEventListener(type, () => ask(act));

  /** @param {HTMLElement} link @returns {(() => void) | undefined} nothing if the browser should follow it */
  function actOf(link) {
    const { id } = link, href = trolls.linkOf(link), asked = address.read(href, count);
    if (link === toggle) { return playOrPause; }
    if (id === "previous" || id === "next") { return () => follow(() => stepOf(id), "step"); }
    if (id === "moves" || href[0] === "#" && asked.page) { return () => turnTo(asked.page); }
    if (id === "save") { return () => { pause(); player?.save(); }; }
    const leaves = id === "summary" || id === "review" || link.lang; // The move in its hash is only the way back.
    if (asked.position >= 0 && !leaves) { return () => { go(asked.position); setPlaying(asked.playing); }; }
    pause();
  }

  document.addEventListener("click", event => {
    /** @type {HTMLElement | null} */
    const target = /** @type {Element} */ (event.target).closest("a, button, summary");
    if (!target || !trolls.capable || event.button || event.ctrlKey || event.metaKey || event.shiftKey) { return; }
    if (event.detail) { target.blur(); } // After a mouse click, the space bar should play and not press it again.
    const act = target.matches("a") && actOf(target);
    if (act) {
      event.preventDefault();
      ask(act);
    }
  });

  /** @type {Record<number, string>} the links that keys follow */
  const KEYS = { 35: "last", 36: "first", 37: "previous", 39: "next", 78: "next-mistake", 80: "previous-mistake" };

  document.addEventListener("keydown", event => {
    const target = /** @type {Element} */ (event.target), link = KEYS[event.keyCode], space = event.key === " ";
    if (event.keyCode === 86 && !event.ctrlKey && !event.metaKey && !state.page) { (state.above ? towers : above).click(); } // V
    if (event.key === "Escape" && !state.page) { byId("return")?.click(); }
    const taken = space && target.matches("button, summary") || state.page || !trolls.capable;
    if (!link && !space || taken || event.altKey || event.ctrlKey || event.metaKey) { return; }
    event.preventDefault();
    ask(() => {
      if (link === "previous" || link === "next") {
        follow(() => stepOf(link, event.shiftKey ? "collapse" : unit()), "step");
      } else if (link) {
        follow(() => link);
      } else if (!event.repeat) {
        playOrPause();
      }
    });
  });

  for (const control of [speed, step, towers, above]) {
    control.onchange = () => change({ speed: Number(speed.value), step: step.value, above: above.checked }, "same");
  }

  /** jump goes to the move in the box. With none there, the box gets the present one back. */
  function jump() {
    const k = Math.max(0, Math.min(count, Math.round(number.valueAsNumber)));
    number.value = k >= 0 ? String(k) : slider.value;
    if (k >= 0) { ask(() => go(k, "box")); }
  }
  number.onchange = jump; // Its arrows change it, and so does leaving what was typed.
  number.onfocus = () => { pause(); number.select(); entryFor(); };
  // WebKit drops the selection as a click ends, so it is made later. A key may come before the timer.
  let clicked = false;
  function selectIfClicked() {
    if (clicked) { number.select(); }
    clicked = false;
  }
  number.onclick = () => {
    clicked = true;
    setTimeout(selectIfClicked);
  };
  number.onkeydown = event => {
    event.stopPropagation();
    selectIfClicked();
    if (event.key === "Escape") { number.value = ""; }
    if (event.key === "Escape" || event.key === "Enter") {
      jump();
      number.blur(); // This gives the keys back.
    }
  };

  slider.oninput = slider.onchange = () => {
    const k = Number(slider.value);
    ask(() => go(k, "drag"));
  };
  on(slider, "change", entryFor); // The drag is over.

  on(byId("highlights"), "click", () => {
    if (state.highlights) { return finish(); }
    pause();
    change({ position: 0, playing: true, highlights: true }, entryFor());
  });
  on(window, "pagehide", pause);
  const more = byId("more"), full = byId("full");
  on(more, "click", () => more.setAttribute("aria-expanded", String(more.getAttribute("aria-expanded") !== "true")));
  on(full, "click", () => document.fullscreenElement ? document.exitFullscreen() : byId("viewer").requestFullscreen());
  if (!document.fullscreenEnabled) { full.remove(); }

  for (const type of ["popstate", "hashchange"]) {
    on(window, type, () => {
      address.forget();
      gesture = "";
      waiting.length = 0;
      change(read());
    });
  }

  return {
    state, count, stop, alone, root: data.root, show, pause, finish,
    go: (/** @type {number} */ k) => ask(() => go(k)),
    /** look notes where the user has moved the map, which has painted itself. @param {string} look */
    look(look) {
      state.look = look;
      address.write(stillHash(), "passing");
    },
    /** seconds is the time that a step takes in play. */
    seconds: () => state.speed ? 1 / state.speed : Number(data.delay),

    /** @param {Player} started */
    start(started) {
      player = started;
      show(state.playing ? "same" : undefined);
      if (state.page) { reveal(); }
    }
  };
})();
