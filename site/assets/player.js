// Plays a replay in place, on a canvas, and keeps the page round it in step.

window.trolls.startPlayer = async function (position) {
  "use strict";

  const t = window.trolls, { byId, on } = t, game = t.game;
  const WIDEST = 2560; // pixels: more would cost frames, and show nothing new
  const REMEMBER_EVERY = 400; // ms: browsers limit how often an address may change
  const TELL_EVERY = 90; // ms: nobody reads faster, and the picture needs the time

  const inflate = async base64 => new Uint8Array(await new Response(
    new Response(t.fromBase64(base64)).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
  const [scenes, sideTexts] = await Promise.all([inflate(game.scenes), inflate(game.sides)]);
  const reel = t.openReel(scenes, new Map()), sideEnds = [-1];
  for (let end = sideTexts.indexOf(0); end >= 0; end = sideTexts.indexOf(0, end + 1)) { sideEnds.push(end); }

  const box = byId("picture-box"), canvas = document.createElement("canvas");
  const painter = t.newPainter(canvas, reel.stage), timeline = t.newTimeline(reel, game);
  const inOneFile = !t.driver, root = t.data("root"), final = game.count + 1;

  let scene, run = null; // run is {shots, shot, part, elapsed, clock, playing}
  let told = -1, toldAt = 0, remembered = 0;

  // The picture.

  // On a phone the style sheet makes the box squarer, for the part round the move.
  const viewOf = () => box.clientHeight > 0.7 * box.clientWidth ? scene.focus : reel.frame;
  const travels = k => painter.moves(reel.cues[k]);

  function fit() {
    const width = Math.max(1, Math.min(WIDEST, Math.round(box.clientWidth * devicePixelRatio)));
    const view = viewOf(), height = Math.round(width * (view[3] - view[1]) / (view[2] - view[0]));
    if (canvas.width !== width || canvas.height !== height) { Object.assign(canvas, { width, height }); }
    if (!run) { painter.paint(scene, view); }
  }

  function turnTo(k) {
    position = k;
    scene = reel.scene(k);
  }

  function rest(k) {
    run = null;
    turnTo(k);
    fit();
    t.showPlaying(false);
    tell();
  }

  function start(shots, playing) {
    const mine = run = { shots, playing, parts: [], elapsed: 0, clock: performance.now() };
    t.showPlaying(playing);
    (function tick() {
      if (run !== mine) { return; }
      advance();
      requestAnimationFrame(tick);
    })();
  }

  // advance follows the clock, and skips what a slow machine has no time to paint.
  function advance() {
    const now = performance.now();
    run.elapsed += Math.min(0.5, (now - run.clock) / 1000);
    run.clock = now;
    let k = position;
    while (!run.parts.length || run.elapsed >= run.parts[0].seconds) {
      if (run.parts.length) { run.elapsed -= run.parts.shift().seconds; }
      if (run.parts.length) { continue; }
      const shot = run.shots.next().value;
      if (!shot) { rest(k); return; }
      k = shot.position;
      run.parts = shot.parts;
    }
    const part = run.parts[0], share = run.elapsed / part.seconds;
    const time = part.from === undefined ? undefined : part.from + (part.to - part.from) * share;
    if (k !== position) { turnTo(k); }
    if (part.arrives) {
      if (!part.begun) { painter.depart(scene); }
      painter.arrive(scene, viewOf(), time, share);
    } else if (!part.begun || part.from !== part.to) {
      painter.paint(scene, viewOf(), time);
    }
    part.begun = true;
    tell();
  }

  // The page round it.

  const addressOf = k => inOneFile ? "#move=" + (k === final ? "final" : k) : root + t.stem(k) + ".html";

  function aim(id, k) {
    if (k >= 0 && k <= final && k !== position) { byId(id).href = addressOf(k); } else { byId(id).removeAttribute("href"); }
  }

  function showSide() {
    const side = document.createElement("template"), focus = byId("side").contains(document.activeElement) && document.activeElement.id;
    side.innerHTML = new TextDecoder().decode(sideTexts.subarray(sideEnds[position] + 1, sideEnds[position + 1]));
    side.content.querySelectorAll(".in-folder").forEach(e => inOneFile && e.remove());
    side.content.querySelectorAll("a[href]").forEach(a => {
      const k = t.positionOf(a.getAttribute("href"));
      a.href = k >= 0 ? addressOf(k) : root + a.getAttribute("href");
    });
    side.content.querySelectorAll("img").forEach(img => img.setAttribute("src", root + img.getAttribute("src")));
    byId("side").querySelectorAll("details[open]").forEach(d => side.content.getElementById(d.id)?.setAttribute("open", ""));
    byId("side").replaceChildren(side.content);
    if (focus) { byId(focus)?.focus({ preventScroll: true }); }
  }

  let pressed = false; // a link must stay under a finger until it is lifted
  on(byId("side"), "pointerdown", () => { pressed = true; });
  for (const type of ["pointerup", "pointercancel"]) { on(document, type, () => setTimeout(() => { pressed = false; tell(); })); }

  function tell() {
    const now = performance.now();
    if (told !== position && !pressed && (!run?.playing || now - toldAt > TELL_EVERY)) {
      told = position;
      toldAt = now;
      showSide();
      t.showPosition(position);
      aim("first", 0);
      aim("previous", position - 1);
      aim("next", position + 1);
      aim("last", position < game.count ? game.count : -1);
      aim("previous-collapse", game.collapses.filter(k => k < position).pop());
      aim("next-collapse", game.collapses.find(k => k > position));
      document.title = [byId("title").textContent, game.name].filter(Boolean).join(" · ");
      canvas.setAttribute("aria-label", byId("title").dataset.picture);
    }
    if (!run?.playing || now - remembered > REMEMBER_EVERY) { remember(now); }
  }

  let address = "";

  function remember(now) {
    const parts = position || !inOneFile || address ? ["move=" + (position === final ? "final" : position)] : [];
    if (address !== t.hash(parts.slice())) {
      address = t.hash(parts.slice());
      remembered = now;
      t.remember(parts);
    }
  }

  // markPlace lets Back return to where the summary was being read.
  function markPlace() {
    try {
      history.pushState(null, "");
    } catch (_) {
      // A sandboxed frame has no history to add to.
    }
  }

  function save(event) {
    const sheet = Object.assign(document.createElement("canvas"), { width: reel.frame[2], height: reel.frame[3] });
    const name = t.stem(position) + ".png";
    event.preventDefault();
    event.stopPropagation();
    t.newPainter(sheet, reel.stage).paint(scene, reel.frame);
    sheet.toBlob(blob => {
      const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    });
  }

  // Taking over.

  t.driver = {
    go(k) {
      if (byId("stage").getBoundingClientRect().top < -box.clientHeight / 2) {
        if (inOneFile) { markPlace(); }
        byId("viewer").scrollIntoView();
      }
      if (k === position + 1 && !run) { start(timeline.step(k, travels(k)), false); }
      if (k !== position || run?.playing) { rest(k); }
    },
    scrub: rest,
    stay() {},
    play(highlights) {
      start(highlights ? timeline.highlights(travels) : timeline.play(position >= game.stop ? 0 : position, travels), true);
    },
    pause: () => rest(position),
    settle: () => remember(performance.now()),
    point(event, clicked) {
      const place = box.getBoundingClientRect(), view = viewOf(), scale = (view[2] - view[0]) / place.width;
      const k = t.nearest(reel.hotspots[scene.panel], view[0] + (event.clientX - place.left) * scale, view[1] + (event.clientY - place.top) * scale);
      if (k >= 0 && clicked) { rest(k); }
      return k >= 0;
    }
  };

  canvas.id = "canvas";
  canvas.setAttribute("role", "img");
  box.append(canvas);
  byId("viewer").classList.add("live");
  byId("save").textContent = t.data("save");
  on(byId("save"), "click", save);
  on(window, "hashchange", () => { if (t.positionOf(location.hash) >= 0) { rest(t.positionOf(location.hash)); } });
  on(window, "pagehide", () => rest(position));
  rest(position);
  new ResizeObserver(fit).observe(box);
};
