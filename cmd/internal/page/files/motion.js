// Plays the start page's short game, over and over.

/* global byId, during, fromBase64, newPainter, oneAtATime, openReel, say */
"use strict";

if ("startScenes" in window) { // they are missing if the app has stopped
  const BEAT = 750, GLOW = 900, FADE = 350; // ms
  const WIDEST = 1400; // pixels

  const canvas = /** @type {HTMLCanvasElement} */ (byId("motion")), button = byId("halt"), nextRun = oneAtATime();
  const reel = openReel(fromBase64(String(window.startScenes)), new Map()), { stage } = reel;
  const painter = newPainter(canvas, stage), night = matchMedia("screen and (prefers-color-scheme: dark)");
  let playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let k = Math.max(0, reel.cues.findIndex(cue => cue.beats > 1)); // it opens on a collapse

  /**
   * Each round starts from a still picture: the fall, the fade to the next scene, and its move.
   * @param {AbortSignal} run
   */
  async function play(run) {
    for (let scene = reel.scene(k); ;) {
      const falls = scene.beats - 1;
      await during(falls > 0 ? GLOW : FADE, run, () => {});
      if (falls > 0) {
        await during(BEAT * falls, run, share => painter.paint(scene, stage, 1 + share * falls));
      }
      k = (k + 1) % reel.cues.length;
      scene = reel.scene(k);
      painter.depart(scene);
      await during(FADE, run, share => painter.arrive(scene, stage, scene.beats ? 0 : undefined, share));
      await during(BEAT, run, share => painter.paint(scene, stage, scene.beats ? share : undefined));
    }
  }

  function restart() {
    const [left, top, right, bottom] = stage, run = nextRun();
    canvas.width = Math.min(WIDEST, Math.round(canvas.clientWidth * devicePixelRatio)) || 1;
    canvas.height = canvas.width * (bottom - top) / (right - left);
    painter.dark = night.matches;
    painter.paint(reel.scene(k), stage);
    button.textContent = playing ? say("pause") : say("play");
    if (playing) {
      play(run);
    }
  }

  button.onclick = () => {
    playing = !playing;
    restart();
  };
  night.onchange = restart;
  new ResizeObserver(restart).observe(canvas);
}
