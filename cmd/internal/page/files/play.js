// The game's buttons and keys. Each becomes an act for the app, which has the rules and answers with the position.

/* global api, trolls, newBoard, showAbove */
(function () {
  "use strict";

  if (!trolls.capable) { return; }

  const { byId } = trolls;
  const times = /** @type {HTMLInputElement} */ (byId("times")), gauged = /** @type {HTMLInputElement} */ (byId("gauged"));
  const words = /** @type {{game: string, cell: string, hidden: string, lost: string, solved: string}} */ (byId("game").dataset), { game } = words;
  const board = newBoard(/** @type {HTMLCanvasElement} */ (byId("board")), /** @type {HTMLCanvasElement} */ (byId("map")));
  const GAUGE_PAUSE = 120; // ms: a run of quick moves needs no search between them
  const SETTLE = 700; // ms: the second tap of a double one must not land on what has taken the first one's place

  /** @type {Api.Position | undefined} */
  let position;
  let queue = Promise.resolve(), stopGauging = () => {}, unsaved = false;

  /** @type {(id: string, shown: unknown) => void} */
  const reveal = (id, shown) => { byId(id).classList.toggle("closed", !shown); };

  /** @param {Api.Failure} failure */
  function complain({ text, offline }) {
    byId("fault").textContent = offline && unsaved ? words.lost : text;
    reveal("fault", text);
  }

  /** A game that is not in the store says so until it is. @param {Api.Keeping} keeping */
  function showKeeping(keeping) {
    unsaved = !!keeping.unsaved;
    if (unsaved) { byId("unsaved-text").textContent = keeping.unsaved + "."; }
    reveal("unsaved", unsaved);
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
    return new Promise(resolve => api.call(name, request, answer => resolve(done(answer)), failure => resolve(complain(failure)), reported));
  }

  // Acts go one at a time, each from the position that the one before left.
  /** @param {Partial<Api.Act>} request */
  function act(request) {
    queue = queue.then(() => call("act", {
      game, version: position?.version, chosen: position?.chosen, corner: board.corner(), hinted: !!position?.hint, ...request
    }, showKeeping, show));
  }

  // A button that cannot act keeps the focus, so that a keyboard is never left with none.
  // It is still pressed: the position may have moved on, and the app ignores what cannot be done.
  /** @type {(id: string, possible: boolean) => void} */
  const allow = (id, possible) => byId(id).setAttribute("aria-disabled", String(!possible));

  /** @param {Api.Position} next */
  function show(next) {
    const moved = next.version !== position?.version, ended = next.result && position && !position.result;
    position = next;
    unsaved = unsaved || moved; // until the answer
    complain({ text: "" });
    board.show(next.scenes);
    showAbove(byId("heights"), board.plan(), next, words.cell);
    byId("hidden").textContent = words.hidden.replace("{1}", String(board.hiddenTowers()));
    reveal("hidden", !next.result && board.hiddenTowers());
    for (const id of /** @type {const} */ (["score", "left", "robot", "toBeat", "tower", "result", "event"])) { byId(id).textContent = next[id]; }
    next.levels.forEach((offer, way) => {
      const parts = byId("level-" + way).querySelectorAll("b, span");
      parts[0].textContent = offer.height;
      parts[1].textContent = offer.cost;
      allow("level-" + way, offer.possible);
    });
    allow("take", next.canTake);
    allow("undo", next.canUndo);
    allow("restart", next.canRestart);
    allow("redo", next.canRedo);
    allow("hint", !next.result);
    reveal("rival", next.toBeat);
    reveal("advice", next.hint);
    reveal("lesson", !next.hint);
    reveal("moves", !next.result);
    reveal("end", next.result);
    byId("advice-text").textContent = next.hint;
    byId("end").classList.toggle("won", next.won);
    byId("review").classList.toggle("primary", !!next.result && !byId("next-puzzle"));
    if (byId("finish")) { reveal("finish", !next.result); }
    if (next.won) { markSolved(); }
    if (ended) { announceEnd(); }
    if (moved) { gauge(); }
  }

  function markSolved() {
    trolls.each('.puzzles [aria-current="true"]:not(.solved)', puzzle => {
      puzzle.classList.add("solved");
      puzzle.setAttribute("aria-label", puzzle.getAttribute("aria-label") + ", " + words.solved);
    });
  }

  function announceEnd() {
    byId("result").focus({ preventScroll: true });
    byId("end").scrollIntoView({ block: "nearest" });
    byId("hand").classList.add("settling");
    setTimeout(() => byId("hand").classList.remove("settling"), SETTLE);
  }

  // The gauge is blank from a move until the answer for that very position.
  function gauge() {
    stopGauging();
    showGauge({ version: position?.version ?? 0, best: "…", note: "", share: 0 });
    byId("gauge").hidden = !gauged.checked;
    const pause = setTimeout(() => {
      if (gauged.checked) { stopGauging = api.call("best", { game }, showGauge, complain); }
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

  /** advised does an act that needs the best way on. @param {Partial<Api.Act>} request */
  function advised(request) {
    queue = queue.then(() => call("best", { game }, showGauge));
    act(request);
  }

  /** @type {Record<string, () => void>} */
  const buttons = {
    put: () => repeat("put"),
    take: () => repeat("take"),
    hint() {
      advised({ do: "hint", hinted: true });
      queue = queue.then(() => byId("advice").scrollIntoView({ block: "nearest" }));
    },
    finish: () => advised({ do: "finish" }),
    review() { queue = queue.then(() => call("replayGame", { game }, link => trolls.place.go(link.url))); }
  };
  for (const id of /** @type {const} */ (["undo", "redo", "restart", "follow"])) { buttons[id] = () => act({ do: id }); }
  for (const way of [0, 1, 2, 3]) { buttons["level-" + way] = () => act({ do: "level", way }); }
  for (const id in buttons) { byId(id)?.addEventListener("click", buttons[id]); }

  byId("heights").addEventListener("click", event => {
    const cell = /** @type {HTMLElement} */ (event.target).closest("button");
    if (cell) { act({ do: "choose", chosen: { Row: Number(cell.dataset.row), Col: Number(cell.dataset.col) } }); }
  });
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
    // A keyboard with no Latin letters, such as a Bulgarian one, goes by their places.
    const letter = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
    const id = { "+": "put", "=": "put", "-": "take" }[event.key] || { z: event.shiftKey ? "redo" : "undo", y: "redo", h: "hint" }[letter];
    const browsers = event.altKey || (event.ctrlKey || event.metaKey) && id !== "undo" && id !== "redo";
    if (browsers || event.target === times || way < 0 && !id) { return; }
    event.preventDefault();
    if (id) { buttons[id](); } else { act({ do: event.shiftKey ? "level" : "step", way }); }
  });

  // These choices outlive a change of puzzle, where the browser allows it.
  const above = /** @type {HTMLInputElement} */ (byId("above"));
  try {
    gauged.checked = !sessionStorage.getItem("no-gauge");
    above.checked = !!sessionStorage.getItem("above");
    byId("game").addEventListener("change", () => {
      sessionStorage.setItem("no-gauge", gauged.checked ? "" : "yes");
      sessionStorage.setItem("above", above.checked ? "yes" : "");
    });
  } catch (_) { /* each game then starts with the usual ones */ }
  gauged.addEventListener("change", gauge);
  window.addEventListener("pageshow", event => { if (event.persisted) { act({}); } });
  act({});
})();
