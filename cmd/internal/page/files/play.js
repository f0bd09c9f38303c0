// The game's buttons and keys. Each becomes an act for the app, which has the rules and answers with the position.

/* global byId, call, complain, fieldOf, inTab, newBoard, newMap, oneAtATime, reveal, say */
/* global showPuzzles, trolls, onClick, setText */
"use strict";

if (trolls.capable) {
  const GAUGE_PAUSE = 120; // ms: a run of quick moves needs no search between them
  const SETTLE = 700; // ms: the second tap of a double one must not land on what has taken the first one's place

  const board = newBoard(), nextGauge = oneAtATime();
  const times = fieldOf("times"), gauged = fieldOf("gauged"), above = fieldOf("above");
  let { game = "" } = byId("game").dataset;
  /** @type {Api.Tile | undefined} Where the last hint was asked for. */
  let hintedAt;
  /** @type {Api.Position | undefined} */
  let position;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let unsaved = false;

  /** @param {Api.Failure} failure */
  function fail(failure) {
    if (failure.offline) {
      failure.text = unsaved ? say("game.offline.unsaved") : say("game.offline");
    }
    complain(failure);
  }

  /** Steps go one at a time, each from the position that the one before left. @param {() => unknown} step */
  function inTurn(step) {
    queue = queue.then(step).catch(fail);
  }

  /** A game that is not in the store says so until it is. @param {Partial<Api.Act>} request */
  function act(request) {
    inTurn(async () => {
      // The tab keeps its line of play for a reload. While an act is on its way, only the app knows that line.
      const line = inTab.get(game) ?? position?.line, { chosen, hint } = position ?? {};
      inTab.set(game, null);
      hintedAt = request.do === "hint" ? chosen : hint ? hintedAt : undefined;
      const [Row, Col] = board.plan()?.corner ?? [];
      const whole = { game, line, chosen, corner: { Row, Col }, hint: hintedAt, ...request };
      const reason = await call("act", whole, undefined, show).finally(() => inTab.set(game, position?.line ?? line));
      unsaved = !!reason;
      setText("unsaved-text", reason + ".");
      reveal("unsaved", unsaved);
    });
  }

  // A button that cannot act keeps the focus, so that a keyboard is never left with none.
  // It is still pressed: the position may have moved on, and the app ignores what cannot be done.
  /** @type {(id: string, possible: boolean) => void} */
  const allow = (id, possible) => byId(id).setAttribute("aria-disabled", String(!possible));

  /** @param {Api.Position} next */
  function show(next) {
    const { result, hint } = next;
    const moved = next.version !== position?.version || next.game !== game;
    const ended = result && position && !position.result;
    position = next;
    if (next.game !== game) {
      branch(next.game);
    }
    unsaved ||= moved; // until the answer
    complain();
    board.show(next.scenes);
    showMap(next);
    const hidden = board.hiddenTowers();
    setText("hidden", hidden && !result ? say("game.hidden", hidden) : "");
    for (const id of /** @type {const} */ (["score", "left", "robot", "toBeat", "tower", "result", "event"])) {
      setText(id, next[id]);
    }
    next.levels.forEach((offer, way) => {
      const [, height, cost] = byId("level-" + way).children;
      height.textContent = offer.height;
      cost.textContent = offer.cost;
      allow("level-" + way, offer.possible);
    });
    allow("take", next.canTake);
    allow("undo", next.canUndo);
    allow("restart", next.canRestart);
    allow("redo", next.canRedo);
    allow("hint", !result);
    reveal("rival", next.toBeat);
    reveal("advice", hint);
    reveal("moves", !result);
    reveal("end", result);
    setText("advice-text", hint);
    byId("end").classList.toggle("won", next.won);
    // The way on is to the review or, after a puzzle, to the next one once this is solved.
    const onward = byId("next-puzzle"), isLost = !!result && !!onward && !next.won;
    (onward ?? byId("review")).classList.toggle("primary", !!result && !isLost);
    reveal("restart", !isLost);
    if (ended) {
      announceEnd();
      listPuzzles();
    }
    if (moved) {
      gauge();
    }
  }

  const map = newMap({ script: `/play/${game}/heights.js`, choose });

  /** @param {Api.Tile} [chosen] */
  function choose(chosen) {
    if (chosen) {
      act({ do: "choose", chosen });
    }
  }

  /** @param {Api.Position} next */
  function showMap({ changes, chosen, hinted, first }) {
    const tileOf = (/** @type {Api.Tile} */ { Row, Col }) => Row * map.size + Col;
    map.show({
      changes, made: changes.length, settled: changes.length, plan: board.plan(),
      acting: tileOf(chosen), hinted: hinted?.map(tileOf), first: first ? tileOf(first) : undefined
    });
    map.pin(tileOf(chosen));
  }

  /** branch follows this tab's line to its own address, once another tab has gone on. @param {string} id */
  function branch(id) {
    game = id;
    trolls.place.rename("/play/" + id);
    reveal("branched", true);
    for (const link of byId("unsaved").querySelectorAll("a")) {
      link.href = `/play/${id}/${link.download}`;
    }
  }

  // It takes its turn, since a puzzle counts as solved once the act that won it has been answered.
  function listPuzzles() {
    if (byId("puzzles")) {
      inTurn(async () => showPuzzles((await call("puzzles", {})).puzzles, byId("puzzles").dataset.url));
    }
  }

  function announceEnd() {
    byId("result").focus({ preventScroll: true });
    byId("end").scrollIntoView({ block: "nearest" });
    byId("hand").classList.add("settling");
    setTimeout(() => byId("hand").classList.remove("settling"), SETTLE);
  }

  // The gauge is blank from a move until the answer for that very position.
  function gauge() {
    const signal = nextGauge();
    showGauge({ version: position?.version ?? "", best: "…", note: "", share: 0 });
    reveal("gauge", gauged.checked);
    if (gauged.checked) {
      setTimeout(() => signal.aborted || call("best", game, signal).then(showGauge, fail), GAUGE_PAUSE);
    }
  }

  /** @param {Api.Gauge} gauge */
  function showGauge({ version, best, note, share }) {
    if (version === position?.version) {
      setText("best", best);
      setText("lost", note);
      byId("share").setAttribute("value", String(share));
    }
  }

  // These buttons are named after their acts.
  onClick("#put, #take", ({ id }) => times.reportValidity() && act({
    do: /** @type {Api.Act["do"]} */ (id), times: Math.round(times.valueAsNumber) || 1
  }));
  onClick("#undo, #redo, #hint, #restart, #follow, #finish", ({ id }) => act({ do: /** @type {Api.Act["do"]} */ (id) }));
  for (const way of [0, 1, 2, 3]) {
    onClick("#level-" + way, () => act({ do: "level", way }));
  }
  onClick("#hint", () => inTurn(() => byId("advice").scrollIntoView({ block: "nearest" })));
  onClick("#again", () => {
    act({ do: "restart" });
    inTurn(() => byId("put").focus({ preventScroll: true }));
  });
  onClick("#review", () => {
    act({}); // The game at this address may be another tab's by now.
    inTurn(() => call("watch", { game }).then(trolls.place.go));
  });

  byId("board").onclick = event => choose(board.towerAt(event));
  byId("board").onmousemove = event => {
    byId("board").style.cursor = board.towerAt(event) ? "pointer" : "";
  };

  document.onkeydown = event => {
    const { key, code, shiftKey } = event, way = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(key);
    // A keyboard with no Latin letters, such as a Bulgarian one, goes by their places.
    const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
    const id = {
      "+": "put", "=": "put", "-": "take", z: shiftKey ? "redo" : "undo", y: "redo", h: "hint", v: above.checked ? "towers" : "above"
    }[letter];
    const isBrowsers = event.altKey || (event.ctrlKey || event.metaKey) && id !== "undo" && id !== "redo";
    const takesArrows = /** @type {Element} */ (event.target).matches("[type=radio]");
    if (isBrowsers || event.target === times || !id && (way < 0 || takesArrows)) {
      return;
    }
    event.preventDefault();
    if (id) {
      byId(id).click();
    } else {
      act({ do: shiftKey ? "level" : "step", way });
    }
  };

  // The arrows change the view only for someone who came to it by Tab.
  onClick("label[for]", (label, event) => {
    event.preventDefault();
    /** @type {HTMLLabelElement} */ (label).control?.click();
  });

  // These choices outlive a change of puzzle, where the browser allows it.
  function noteChoices() {
    inTab.set("gauged", gauged.checked);
    inTab.set("above", above.checked);
    // The levels' arrows turn with the view. Firefox 115 has no :has, with which the style sheet could see to that.
    byId("hand").classList.toggle("from-above", above.checked);
  }

  gauged.checked = inTab.get("gauged") ?? true;
  above.checked = inTab.get("above");
  gauged.onchange = gauge;
  addEventListener("change", noteChoices);
  noteChoices();
  addEventListener("pageshow", event => event.persisted && act({}));
  act({});
  listPuzzles();
}
