// The player paints the scenes in place, and swaps the parts of the page round them.

/* global trolls, address, viewer, openFilm, newPainter, newPen, releaseCanvas, newStage, theme, newPace, newMap, fillPhrase */
/* exported startPlayer */

async function startPlayer() {
  "use strict";

  const FILL_EVERY = 90; // ms: nobody reads faster, and the picture needs the time

  /** @type {Recording} */
  const recording = Reflect.get(window, "recording");
  const { byId } = trolls, { state, root, alone } = viewer;
  const film = openFilm(recording, viewer.pause), final = viewer.count + 1, [earliest] = recording.starts;
  await film.need(state.position < film.length ? state.position : earliest);

  // The pictures.

  const [canvas, insetCanvas] = ["canvas", "inset-canvas"].map(id => Object.assign(document.createElement("canvas"), { id }));
  const stage = newStage(canvas, () => filled !== state.position && viewer.show("passing")), inset = newStage(insetCanvas);

  /** At the start and the end, a phone shows the whole board alone. @param {number} k */
  function sceneOf(k) {
    const name = k === 0 ? "img/whole-start.png" : k === final ? "img/whole-final.png" : "";
    return stage.isNarrow() && film.reel(k).inset(name) || film.scene(k);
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
    canvas.setAttribute("aria-label", byId("title").dataset.picture ?? "");
    const better = film.reel(k).inset(byId("inset")?.dataset.scene ?? "");
    if (better) {
      byId("inset").append(insetCanvas);
      inset.rest(better);
    }
  }

  // The map.

  byId("whole").innerHTML = recording.map;
  const map = newMap({ script: root + "assets/heights.js", looked: viewer.look });

  /** @param {number} variation its number, or -1 */
  function showMap(variation) {
    const { move, beats, plan } = film.cue(state.position), { own, branches } = recording;
    const branch = variation < 0 ? own : branches[variation % branches.length], changes = own.changes.slice(0, branch.shared).concat(branch.changes);
    map.show({
      changes, plan, made: move, settled: beats ? move - 1 : move, acting: beats ? changes[move - 1][0] : undefined,
      look: state.look, go: variation < 0 && viewer.go, hinted: byId("rival")?.dataset.towers?.split(" ").map(Number)
    });
  }

  // One file holds a large board only as the map's heights, and makes its text when that is asked for.
  const boardLink = byId("large-board");
  boardLink?.addEventListener("click", () => boardLink.setAttribute("href", URL.createObjectURL(new Blob([map.text()]))));

  /** @param {PointerEvent} event */
  function point(event) {
    const tip = byId("tip"), tower = !state.playing && (event.target === canvas ? stage : event.target === insetCanvas ? inset : undefined)?.towerAt(event);
    tip.hidden = !tower;
    if (!tower) { return; }
    const { Row, Col, height, span } = tower;
    tip.textContent = fillPhrase(tip.dataset[span > 1 ? "block" : "tower"], Row, Col, height, span);
    tip.style.left = Math.max(4, Math.min(innerWidth - tip.offsetWidth - 20, event.clientX - tip.offsetWidth / 2)) + "px";
    tip.style.top = event.clientY - tip.offsetHeight - 24 + "px";
  }

  /** develop paints a part of a scene as the address of a PNG. @type {(scene: Scene, box: Box, dark: boolean) => string} */
  function develop(scene, box, dark) {
    const plate = newPen(0, 0).canvas, painter = newPainter(plate);
    painter.aim(box, 1, dark);
    painter.paint(scene);
    const png = plate.toDataURL();
    releaseCanvas(plate);
    return png;
  }

  function save() {
    const { position } = state, download = address.stem(position, viewer.count) + ".png";
    film.need(position).then(({ frame }) => Object.assign(document.createElement("a"), { href: develop(film.scene(position), frame, false), download }).click());
  }

  function darkenFigures() {
    trolls.each("source[data-scene]:not([srcset])", source => {
      const scene = film.reel(earliest).inset(source.dataset.scene ?? "");
      if (scene) { source.setAttribute("srcset", develop(scene, scene.focus, true)); }
    });
  }

  // Playing.

  const pace = newPace(film, recording, stage, sceneOf);
  let running = false; // The stage is playing.

  /** @param {number} variation its number, or -1 */
  async function play(variation) {
    stage.stop();
    running = true;
    await (variation >= 0 ? pace.variation(recording.variations[variation]) : state.highlights ? pace.highlights() : pace.play());
    viewer.finish();
  }

  /** @param {boolean} stepped */
  function show(stepped) {
    if (state.position >= film.length) { state.position = earliest; } // The address is of another replay.
    const { position, playing, page } = state, variation = recording.variations.findIndex(([first, last]) => first <= position && position <= last);
    byId("tip").hidden = true;
    if (page || !playing || !film.has(position)) {
      stage.stop();
      running = false;
    }
    if (page) {
      if (theme.night.matches) { darkenFigures(); }
      entitle(document.querySelector(".shown h1"));
      return;
    }
    byId("viewer").setAttribute("aria-busy", String(!film.has(position)));
    if (!film.has(position)) {
      film.need(position).then(() => viewer.show(undefined, stepped && state.position === position), () => {});
      return;
    }
    // In play, a link must stay under a finger until it is lifted.
    if (!playing || filled !== position && !pressed && performance.now() - filledAt > FILL_EVERY) { fill(); }
    showMap(variation);
    if (playing) {
      if (!running) { play(variation); }
    } else if (stepped && !theme.calm.matches) {
      pace.step().then(() => stage.rest(sceneOf(position)));
    } else {
      stage.rest(sceneOf(position));
    }
  }

  canvas.setAttribute("role", "img");
  insetCanvas.setAttribute("aria-hidden", "true");
  byId("stage").prepend(canvas);
  document.addEventListener("pointermove", point);
  document.addEventListener("pointerdown", event => { pressed = true; point(event); });
  for (const type of ["pointerup", "pointercancel"]) { document.addEventListener(type, () => setTimeout(() => { pressed = false; })); }
  document.addEventListener("scroll", () => { byId("tip").hidden = true; });
  theme.watch(canvas, () => show(false));

  viewer.start({ show, save, has: film.has });
  byId("viewer").classList.add("live");
}
