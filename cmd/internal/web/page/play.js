// The game's buttons and keys. Each becomes an act for the app, which has the rules and answers with the position.

/* global api, trolls, newBoard */
(function () {
  "use strict";

  if (!trolls.capable) { return; }

  const { byId } = trolls;
  const times = /** @type {HTMLInputElement} */ (byId("times")), gauged = /** @type {HTMLInputElement} */ (byId("gauged"));
  const words = /** @type {{drawing: string, solving: string}} */ (byId("game").dataset);
  const board = newBoard(/** @type {HTMLCanvasElement} */ (byId("board")), /** @type {HTMLCanvasElement} */ (byId("map")));
  const GAUGE_PAUSE = 120; // ms: a run of quick moves needs no search between them

  /** @type {Api.Position | undefined} */
  let position;
  let queue = Promise.resolve(), stopGauging = () => {};

  /** @param {string} text */
  function complain(text) {
    byId("fault").textContent = text;
    byId("fault").hidden = !text;
  }

  /**
   * Resolves when the call is over, however it went.
   * @template {keyof Api.Calls} Name
   * @param {Name} name
   * @param {Api.Calls[Name][0]} request
   * @param {(answer: Api.Calls[Name][1]) => void} done
   * @param {(report: NonNullable<Api.Calls[Name][2]>) => void} [reported]
   * @returns {Promise<void>}
   */
  function call(name, request, done, reported) {
    return new Promise(resolve => api.call(name, request, answer => resolve(done(answer)), failure => resolve(complain(failure.text)), reported));
  }

  // Acts go one at a time, each from the position that the one before left.
  /** @param {Api.Act} request */
  function act(request) {
    queue = queue.then(() => call("act", {
      version: position?.version, chosen: position?.chosen, corner: board.corner(), hinted: !!position?.hint, ...request
    }, () => {}, show));
  }

  // A button that cannot act keeps the focus, so that a keyboard is never left with none.
  // It is still pressed: the position may have moved on, and the app ignores what cannot be done.
  /** @type {(id: string, possible: boolean) => void} */
  const allow = (id, possible) => byId(id).setAttribute("aria-disabled", String(!possible));

  /** @param {Api.Position} next */
  function show(next) {
    const moved = next.version !== position?.version, ended = next.result && !position?.result;
    position = next;
    complain("");
    board.show(next.scenes);
    for (const id of /** @type {const} */ (["score", "left", "robot", "tower", "result", "event"])) { byId(id).textContent = next[id]; }
    next.levels.forEach((offer, way) => {
      const parts = byId("level-" + way).querySelectorAll("b, span");
      parts[0].textContent = offer.height;
      parts[1].textContent = offer.cost;
      allow("level-" + way, offer.possible);
    });
    allow("take", next.canTake);
    allow("undo", next.canUndo);
    allow("restart", next.canUndo);
    allow("redo", next.canRedo);
    allow("hint", !next.result);
    byId("advice").hidden = !next.hint;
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
    showGauge({ version: position?.version ?? 0, best: "…", note: "", share: 0 });
    byId("gauge").hidden = !gauged.checked;
    const pause = setTimeout(() => {
      if (gauged.checked) { stopGauging = api.call("best", {}, showGauge, failure => complain(failure.text)); }
    }, GAUGE_PAUSE);
    stopGauging = () => clearTimeout(pause);
  }

  /** @param {Api.Gauge} g */
  function showGauge(g) {
    if (g.version !== position?.version) { return; }
    byId("best").textContent = g.best;
    byId("lost").textContent = g.note;
    byId("share").setAttribute("width", Math.max(0, 100 * g.share) + "%");
  }

  /** @param {"put" | "take"} what */
  function repeat(what) {
    if (times.reportValidity()) { act({ do: what, times: Math.round(Number(times.value)) || 1 }); }
  }

  /** @param {Api.Progress} progress */
  function showProgress({ done, total }) {
    byId("progress").textContent = words.drawing.replace("{1}", String(done)).replace("{2}", String(total));
  }

  /** @type {Record<string, () => void>} */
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
  for (const id of /** @type {const} */ (["undo", "redo", "restart", "follow"])) { buttons[id] = () => act({ do: id }); }
  for (const way of [0, 1, 2, 3]) { buttons["level-" + way] = () => act({ do: "level", way }); }
  for (const id in buttons) { byId(id).addEventListener("click", buttons[id]); }

  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-puzzle], [data-key]"))) {
    button.addEventListener("click", () => {
      queue = queue.then(() => call("openGame", { ...button.dataset }, () => { location.href = "?lang=" + document.documentElement.lang; }));
    });
  }

  byId("board").addEventListener("click", event => {
    const chosen = board.tileAt(event);
    if (chosen) { act({ do: "choose", chosen }); }
  });
  byId("board").addEventListener("mousemove", event => { byId("board").style.cursor = board.tileAt(event) ? "pointer" : ""; });
  byId("map").addEventListener("click", event => {
    const [across, down] = board.placeOnMap(event);
    act({ do: "jump", across, down });
  });

  document.addEventListener("keydown", event => {
    const way = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(event.key);
    // Letters go by their place, so that they work on a Bulgarian keyboard too.
    const id = { "+": "put", "=": "put", "-": "take" }[event.key] || { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo", KeyH: "hint" }[event.code];
    const browsers = event.altKey || (event.ctrlKey || event.metaKey) && id !== "undo" && id !== "redo";
    if (browsers || event.target === times || way < 0 && !id) { return; }
    event.preventDefault();
    if (id) { buttons[id](); } else { act({ do: event.shiftKey ? "level" : "step", way }); }
  });

  // The choice to hide the gauge outlives a change of puzzle.
  gauged.checked = !sessionStorage.getItem("no-gauge");
  gauged.addEventListener("change", () => {
    sessionStorage.setItem("no-gauge", gauged.checked ? "" : "yes");
    gauge();
  });
  window.addEventListener("pageshow", () => act({}));
})();
