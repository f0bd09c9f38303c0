// The game's buttons and keys. Each becomes an act for the app, which has the rules and answers with the position.
/* global api */
(function (t) {
  "use strict";

  if (!t.capable) { return; }

  const { byId, on } = t, words = byId("game").dataset;
  const board = t.newBoard(byId("board"), byId("map"));
  const GAUGE_PAUSE = 120; // ms: a run of quick moves needs no search between them

  let position = {}, hinted = false, queue = Promise.resolve(), stopGauging = () => {};

  function complain(text) {
    byId("fault").textContent = text;
    byId("fault").hidden = !text;
  }

  // call resolves when the call is over, however it went.
  function call(name, request, done, reported) {
    return new Promise(resolve => api.call(name, request, answer => resolve(done(answer)), failure => resolve(complain(failure.text)), reported));
  }

  // Acts go one at a time, each from the position that the one before left.
  function act(request) {
    queue = queue.then(() => call("act", { version: position.version, chosen: position.chosen, corner: board.corner(), hinted, ...request }, () => {}, show));
  }

  // A button that cannot act keeps the focus, so that a keyboard is never left with none.
  // It is still pressed: the position may have moved on, and the app ignores what cannot be done.
  const allow = (id, possible) => byId(id).setAttribute("aria-disabled", !possible);

  function show(next) {
    const moved = next.version !== position.version, ended = next.result && !position.result;
    position = next;
    complain("");
    board.show(next.scenes);
    for (const id of ["score", "left", "robot", "tower", "result", "event"]) { byId(id).textContent = next[id]; }
    next.levels.forEach((offer, way) => {
      byId("level-" + way).querySelector("b").textContent = offer.height;
      byId("level-" + way).querySelector("span").textContent = offer.cost;
      allow("level-" + way, offer.possible);
    });
    allow("take", next.canTake);
    allow("undo", next.canUndo);
    allow("restart", next.canUndo);
    allow("redo", next.canRedo);
    allow("hint", !next.result);
    hinted = !!next.hint;
    byId("advice").hidden = !hinted;
    byId("advice-text").textContent = next.hint;
    byId("moves").hidden = !!next.result;
    byId("end").hidden = !next.result;
    byId("end").classList.toggle("won", next.won);
    byId("review").classList.toggle("primary", !!next.result);
    if (ended) { byId("result").focus({ preventScroll: true }); }
    if (moved) { gauge(); }
  }

  // The gauge is blank from a move until the answer for that very position.
  function gauge() {
    stopGauging();
    showGauge({ version: position.version, best: "…", note: "", share: 0 });
    byId("gauge").hidden = !byId("gauged").checked;
    const pause = setTimeout(() => {
      if (byId("gauged").checked) { stopGauging = api.call("best", {}, showGauge, failure => complain(failure.text)); }
    }, GAUGE_PAUSE);
    stopGauging = () => clearTimeout(pause);
  }

  function showGauge(g) {
    if (g.version !== position.version) { return; }
    byId("best").textContent = g.best;
    byId("lost").textContent = g.note;
    byId("share").setAttribute("width", Math.max(0, 100 * g.share) + "%");
  }

  function repeat(what) {
    if (byId("times").reportValidity()) { act({ do: what, times: Math.round(Number(byId("times").value)) || 1 }); }
  }

  function showProgress({ done, total }) {
    byId("progress").textContent = words.drawing.replace("{1}", done).replace("{2}", total);
  }

  const buttons = {
    put: () => repeat("put"),
    take: () => repeat("take"),
    hint() {
      queue = queue.then(() => call("best", {}, showGauge));
      act({ do: "hint", hinted: true });
    },
    async review() {
      if (byId("review").getAttribute("aria-disabled") === "true") { return; }
      allow("review", false);
      byId("progress").textContent = words.solving;
      await queue;
      await call("replayGame", {}, link => { location.href = link.url; }, showProgress);
      byId("progress").textContent = "";
      allow("review", true);
    }
  };
  for (const id of ["undo", "redo", "restart", "follow"]) { buttons[id] = () => act({ do: id }); }
  for (const way of [0, 1, 2, 3]) { buttons["level-" + way] = () => act({ do: "level", way }); }
  for (const id in buttons) { on(byId(id), "click", buttons[id]); }

  t.each("[data-puzzle], [data-key]", button => on(button, "click", () => {
    queue = queue.then(() => call("openGame", { ...button.dataset }, () => { location.href = "?lang=" + document.documentElement.lang; }));
  }));

  on(byId("board"), "click", event => {
    const chosen = board.tileAt(event);
    if (chosen) { act({ do: "choose", chosen }); }
  });
  on(byId("board"), "mousemove", event => { byId("board").style.cursor = board.tileAt(event) ? "pointer" : ""; });
  on(byId("map"), "click", event => {
    const [across, down] = board.placeOnMap(event);
    act({ do: "jump", across, down });
  });

  on(document, "keydown", event => {
    const way = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(event.key);
    // Letters go by their place, so that they work on a Bulgarian keyboard too.
    const id = { "+": "put", "=": "put", "-": "take" }[event.key] || { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo", KeyH: "hint" }[event.code];
    const browsers = event.altKey || (event.ctrlKey || event.metaKey) && id !== "undo" && id !== "redo";
    if (browsers || event.target === byId("times") || way < 0 && !id) { return; }
    event.preventDefault();
    if (id) { buttons[id](); } else { act({ do: event.shiftKey ? "level" : "step", way }); }
  });

  // The choice to hide the gauge outlives a change of puzzle.
  byId("gauged").checked = !sessionStorage.getItem("no-gauge");
  on(byId("gauged"), "change", () => {
    sessionStorage.setItem("no-gauge", byId("gauged").checked ? "" : "yes");
    gauge();
  });
  on(window, "pageshow", () => act({}));
})(window.trolls);
