// Plays the start page's short game, over and over.

/* global trolls, fromBase64, openReel, newPainter */
/* exported playMotion */

function playMotion() {
  "use strict";

  const BEAT = 750, GLOW = 900, FADE = 350, WIDEST = 1400; // ms, and pixels

  const canvas = /** @type {HTMLCanvasElement} */ (trolls.byId("motion")), button = trolls.byId("halt");
  const reel = openReel(fromBase64(Reflect.get(window, "startScenes")), new Map()), painter = newPainter(canvas, reel.stage);
  const night = matchMedia("screen and (prefers-color-scheme: dark)"), [left, top, right, bottom] = reel.stage;
  let playing = !matchMedia("(prefers-reduced-motion: reduce)").matches, run = 0;
  let k = Math.max(0, reel.cues.findIndex(cue => cue.beats > 1)); // it opens on a collapse

  /** during paints each share of a time, and never ends if the play is paused. @type {(ms: number, paint: (share: number) => void) => Promise<void>} */
  function during(ms, paint) {
    const mine = run, start = performance.now();
    return new Promise(resolve => (function tick() {
      const share = Math.min(1, (performance.now() - start) / ms);
      if (mine !== run) { return; }
      paint(share);
      if (share < 1) { requestAnimationFrame(tick); } else { resolve(); }
    })());
  }

  // Each round starts from a still picture: the fall, the fade to the next scene, and its move.
  async function play() {
    for (let scene = reel.scene(k); ;) {
      await during(scene.beats > 1 ? GLOW : FADE, () => {});
      if (scene.beats > 1) { await during(BEAT * (scene.beats - 1), share => painter.paint(scene, reel.stage, 1 + share * (scene.beats - 1))); }
      scene = reel.scene(k = (k + 1) % reel.cues.length);
      painter.depart(scene);
      await during(FADE, share => painter.arrive(scene, reel.stage, scene.beats ? 0 : undefined, share));
      await during(BEAT, share => painter.paint(scene, reel.stage, scene.beats ? share : undefined));
    }
  }

  function restart() {
    const width = Math.min(WIDEST, Math.round(canvas.clientWidth * devicePixelRatio)) || 1;
    Object.assign(canvas, { width, height: Math.floor(width * (bottom - top) / (right - left)) });
    painter.dark = night.matches;
    painter.paint(reel.scene(k), reel.stage);
    button.textContent = button.dataset[playing ? "pause" : "play"] ?? "";
    run++;
    if (playing) { play(); }
  }

  button.addEventListener("click", () => { playing = !playing; restart(); });
  night.addEventListener("change", restart);
  new ResizeObserver(restart).observe(canvas);
}
