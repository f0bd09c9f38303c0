// The player paints the scenes in place, and swaps the parts of the page round them.

/* global trolls, address, viewer, openFilm, towerAt, newPainter, releaseCanvas, newPace, newMap, fillPhrase, unpackHeights */
/* exported startPlayer */

async function startPlayer() {
  "use strict";

  const WIDEST = 2048; // pixels: more would cost frames, and show nothing new
  const FILL_EVERY = 90; // ms: nobody reads faster, and the picture needs the time

  /** @type {Recording} */
  const recording = Reflect.get(window, "recording");
  const { byId } = trolls, { state, root, alone } = viewer;
  const film = openFilm(recording, viewer.pause), final = viewer.count + 1, [earliest] = recording.starts;
  if (state.position >= film.length) { state.position = earliest; } // The address is of another replay.
  const opening = state.position, boxes = await film.need(opening); // every reel has the same boxes

  // The pictures.

  const night = matchMedia("screen and (prefers-color-scheme: dark)");
  const [stage, inset] = ["canvas", "inset-canvas"].map(id => {
    const canvas = Object.assign(document.createElement("canvas"), { id });
    return { canvas, painter: newPainter(canvas, boxes.stage), scene: film.scene(opening), box: boxes.stage };
  });
  let printing = false;

  /** aim gives a view a part of a scene, as large as its parent has room for. @param {typeof stage} view @param {Scene} scene @param {Box} box */
  function aim(view, scene, box) {
    const { clientWidth = 0, clientHeight = 0 } = view.canvas.parentElement ?? {}, across = box[2] - box[0], down = box[3] - box[1];
    const fit = Math.min(clientWidth / across, clientHeight / down), scale = Math.min(WIDEST / across, fit * devicePixelRatio);
    const width = Math.max(1, Math.round(across * scale)), height = Math.max(1, Math.round(down * scale));
    if (view.canvas.width !== width || view.canvas.height !== height) { Object.assign(view.canvas, { width, height }); }
    view.canvas.style.width = 100 * fit * across / clientWidth + "%";
    view.painter.dark = night.matches && !printing;
    return Object.assign(view, { scene, box });
  }

  /** @type {typeof aim} */
  function paint(view, scene, box) {
    aim(view, scene, box).painter.paint(scene, box);
    return view;
  }

  /** staged returns what the stage shows of a position. On a phone that is only the part round the move. @param {number} k @returns {[Scene, Box]} */
  function staged(k) {
    if (!byId("narrow").clientWidth) { return [film.scene(k), boxes.stage]; }
    const name = k === 0 ? "img/whole-start.png" : k === final ? "img/whole-final.png" : "";
    const whole = film.reel(k).inset(name);
    return whole ? [whole, whole.focus] : [film.scene(k), film.cue(k).focus];
  }

  /** @param {typeof stage} view @param {{clientX: number, clientY: number}} event @returns {[number, number]} in the scene's pixels */
  function pointOf({ canvas, box }, { clientX, clientY }) {
    const place = canvas.getBoundingClientRect(), scale = (box[2] - box[0]) / place.width;
    return [box[0] + (clientX - place.left) * scale, box[1] + (clientY - place.top) * scale];
  }

  // The page round them.

  const shown = recording.slots.map(() => "");
  let filled = -1, filledAt = 0, pressed = false;

  /** @param {string} html of a page at the top of a folder */
  function parse(html) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
    content.querySelectorAll(alone ? "img, .in-folder" : "img").forEach(element => element.remove());
    content.querySelectorAll("a[href]").forEach(link => {
      const href = link.getAttribute("href") ?? "", hash = href.split("#")[1] ?? address.link(address.positionOf(href, viewer.count), viewer.count);
      link.setAttribute("href", alone ? "#" + hash : root + href);
    });
    return content;
  }

  /** entitle names the browser's tab after a heading. @param {Element | null} heading */
  function entitle(heading) { document.title = [heading?.textContent, recording.name].filter(Boolean).join(" · "); }

  function fill() {
    const k = filled = state.position, focus = document.activeElement?.id;
    filledAt = performance.now();
    recording.slots.forEach((id, i) => {
      const html = film.filling(k, i);
      if (html !== shown[i]) { byId(id).replaceChildren(parse(shown[i] = html)); }
    });
    if (focus) { byId(focus)?.focus({ preventScroll: true }); }
    entitle(byId("title"));
    stage.canvas.setAttribute("aria-label", byId("title").dataset.picture ?? "");
    const better = film.reel(k).inset(byId("inset")?.dataset.scene ?? "");
    if (better) {
      byId("inset").append(inset.canvas);
      paint(inset, better, better.focus);
    }
  }

  // The map.

  byId("whole").innerHTML = recording.map;
  const map = newMap({ script: root + "assets/heights.js", looked: viewer.look });

  function showMap() {
    const { position, look } = state, { move, beats, plan } = film.cue(position), { own, branches } = recording;
    const variation = recording.variations.findIndex(([first, last]) => first <= position && position <= last);
    const branch = variation < 0 ? own : branches[variation % branches.length], changes = own.changes.slice(0, branch.shared).concat(branch.changes);
    map.show({
      changes, move, plan, look, acting: beats ? changes[move - 1][0] : undefined, go: variation < 0 ? viewer.go : undefined,
      hinted: byId("rival")?.dataset.towers?.split(" ").map(Number) ?? []
    });
  }

  // One file holds a large board only as the map's heights, and makes its text when that is asked for.
  byId("large-board")?.addEventListener("click", () => {
    const packed = Reflect.get(window, "packedHeights"), size = Number(byId("map-large").dataset.size), heights = unpackHeights(packed, size);
    const rows = Array.from({ length: size }, (_, row) => heights.subarray(row * size, (row + 1) * size).join(" "));
    byId("large-board").setAttribute("href", URL.createObjectURL(new Blob([[packed.budget, size, ...rows, ""].join("\n")])));
  });

  /** @param {PointerEvent} event */
  function point(event) {
    const view = [stage, inset].find(({ canvas }) => canvas === event.target), tip = byId("tip");
    const tower = view && !state.playing && towerAt(view.scene, ...pointOf(view, event));
    tip.hidden = !tower;
    if (!tower) { return; }
    const { row, col, height, span } = tower;
    tip.textContent = fillPhrase(tip.dataset[span > 1 ? "block" : "tower"], row, col, height, span);
    tip.style.left = Math.max(4, Math.min(innerWidth - tip.offsetWidth - 20, event.clientX - tip.offsetWidth / 2)) + "px";
    tip.style.top = event.clientY - tip.offsetHeight - 24 + "px";
  }

  /** develop paints a part of a scene as the address of a PNG. @type {(scene: Scene, box: Box, dark: boolean) => string} */
  function develop(scene, box, dark) {
    const canvas = Object.assign(document.createElement("canvas"), { width: box[2] - box[0], height: box[3] - box[1] });
    Object.assign(newPainter(canvas, boxes.stage), { dark }).paint(scene, box);
    const png = canvas.toDataURL();
    releaseCanvas(canvas);
    return png;
  }

  function save() {
    const { position } = state, download = address.stem(position, viewer.count) + ".png";
    film.need(position).then(() => Object.assign(document.createElement("a"), { href: develop(film.scene(position), boxes.frame, false), download }).click());
  }

  function darkenFigures() {
    trolls.each("source[data-scene]:not([srcset])", source => {
      const scene = film.reel(earliest).inset(source.dataset.scene ?? "");
      if (scene) { source.setAttribute("srcset", develop(scene, scene.focus, true)); }
    });
  }

  // Playing.

  const pace = newPace(film, recording, k => stage.painter.moves(film.cue(k)));
  /** @type {{shots: Iterator<Shot, void>, playing: boolean} | undefined} */
  let run;

  /** start follows the clock, and skips what a slow machine has no time to paint. @param {Iterator<Shot, void>} shots */
  function start(shots) {
    const mine = run = { shots, playing: state.playing };
    /** @type {Part[]} */
    let parts = [], /** @type {Part | undefined} */ begun, clock = performance.now(), elapsed = 0;
    (function tick() {
      if (run !== mine) { return; }
      const now = performance.now(), was = state.position;
      elapsed += Math.min(1, (now - clock) / 1000);
      clock = now;
      while (!parts.length || elapsed >= parts[0].seconds) {
        elapsed -= parts.shift()?.seconds ?? 0;
        const shot = parts.length ? { position: state.position, parts } : shots.next().value;
        if (!shot) { finish(); return; }
        ({ position: state.position, parts } = shot);
      }
      const part = parts[0], { from, to = 0 } = part, share = elapsed / part.seconds, time = from === undefined ? from : from + (to - from) * share;
      if (part.waits) { requestAnimationFrame(tick); return; }
      const { painter, scene, box } = part === begun ? stage : aim(stage, ...staged(state.position));
      if (part.arrives && part !== begun) { painter.depart(scene); }
      if (part.arrives) { painter.arrive(scene, box, time, share); } else if (part !== begun || part.from !== part.to) { painter.paint(scene, box, time); }
      begun = part;
      if (state.position !== was || filled !== state.position) { viewer.show("passing"); }
      requestAnimationFrame(tick);
    })();
  }

  function finish() {
    if (run?.playing) { Object.assign(state, { playing: false, highlights: false }); }
    viewer.show(run?.playing ? "same" : undefined);
  }

  /** @param {boolean} stepped */
  function show(stepped) {
    if (state.position >= film.length) { state.position = earliest; }
    const { position, playing, highlights, page } = state;
    byId("tip").hidden = true;
    if (page && night.matches) { darkenFigures(); }
    if (page) {
      entitle(document.querySelector(".shown h1"));
      run = undefined;
      return;
    }
    byId("viewer").setAttribute("aria-busy", String(!film.has(position)));
    if (!film.has(position)) {
      run = undefined;
      film.need(position).then(() => viewer.show(undefined, stepped && state.position === position), () => {});
      return;
    }
    // In play, a link must stay under a finger until it is lifted.
    if (!playing || filled !== position && !pressed && performance.now() - filledAt > FILL_EVERY) { fill(); }
    showMap();
    if (playing && !run?.playing) {
      start(position > final ? pace.variation(position) : highlights ? pace.highlights(position) : pace.play(position));
    } else if (!playing) {
      run = undefined;
      if (stepped) { start(pace.step(position)); } else { paint(stage, ...staged(position)); }
    }
  }

  stage.canvas.setAttribute("role", "img");
  inset.canvas.setAttribute("aria-hidden", "true");
  byId("stage").prepend(stage.canvas);
  document.addEventListener("pointermove", point);
  document.addEventListener("pointerdown", event => { pressed = true; point(event); });
  for (const type of ["pointerup", "pointercancel"]) { document.addEventListener(type, () => setTimeout(() => { pressed = false; })); }
  document.addEventListener("scroll", () => { byId("tip").hidden = true; });
  night.addEventListener("change", () => show(false));
  for (const type of ["beforeprint", "afterprint"]) { addEventListener(type, () => { printing = type === "beforeprint"; show(false); }); }
  new ResizeObserver(() => show(false)).observe(byId("stage"));

  viewer.start({ show, save, has: film.has });
  byId("viewer").classList.add("live");
}
