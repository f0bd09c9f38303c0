// Shows scenes on a page's canvas, at its size and in its theme, still or in motion.
// The viewer, the game and the start page all have such a stage.

/* global newPainter, towerAt */
/* exported newStage, theme */
"use strict";

/** @typedef {ReturnType<typeof newStage>} Stage */

const theme = {
  night: matchMedia("screen and (prefers-color-scheme: dark)"),
  calm: matchMedia("(prefers-reduced-motion: reduce)"),
  printing: false,
  isDark: () => theme.night.matches && !theme.printing,

  /** watch has a canvas painted again whenever its size or the theme changes. @param {HTMLElement} canvas @param {() => void} repaint */
  watch(canvas, repaint) {
    new ResizeObserver(repaint).observe(canvas);
    theme.night.addEventListener("change", repaint);
    for (const type of ["beforeprint", "afterprint"]) {
      addEventListener(type, () => {
        theme.printing = type === "beforeprint";
        repaint();
      });
    }
  }
};

/** @param {HTMLElement} canvas Its style must set its size, and have the picture fit within that. @param {() => void} [framed] hears of each frame of a motion */
function newStage(canvas, framed) {
  const WIDEST = 2048; // pixels: more would cost frames, and show nothing new
  const MOST_BEHIND = 1000; // ms: a tab that was hidden goes on from about where it was

  const painter = newPainter(/** @type {HTMLCanvasElement} */ (canvas));
  /** @type {Scene} */
  let shown;
  let box = [0], fit = 1; // the part of it that is shown, and the page's pixels to one of its own
  let run = 0, due = 0; // the number of the present run of motions, and the time at which its last one ends

  // A phone's stage is nearly square, and shows only the part round the move.
  const isNarrow = () => canvas.clientHeight > 0.8 * canvas.clientWidth;

  /** An inset has no stage, and all of it is its focus. @param {Scene} scene */
  function aim(scene) {
    shown = scene;
    box = isNarrow() || !scene.stage ? scene.focus : scene.stageBox;
    fit = Math.min(canvas.clientWidth / (box[2] - box[0]), canvas.clientHeight / (box[3] - box[1]));
    painter.aim(box, Math.min(WIDEST / (box[2] - box[0]), fit * devicePixelRatio), theme.isDark());
  }

  /**
   * during takes so long from the end of the last motion, so a slow machine skips what it has no time to paint.
   * It never ends if the run is stopped.
   * @param {number} seconds
   * @param {(share: number, isFirst: boolean) => void} [paint]
   */
  async function during(seconds, paint) {
    const mine = run, begun = Math.max(due, performance.now() - MOST_BEHIND);
    due = begun + 1000 * seconds;
    for (let isFirst = true; performance.now() < due; isFirst = false) {
      paint?.((performance.now() - begun) / (due - begun), isFirst);
      framed?.();
      await new Promise(resolve => requestAnimationFrame(() => run === mine && resolve(run)));
    }
  }

  /** stop ends a run of motions, and starts the clock for the next. */
  function stop() {
    run++;
    due = performance.now();
  }

  return {
    isNarrow, during, stop, moves: painter.moves,

    /** rest stops any motion, and shows a still picture. @param {Scene} scene */
    rest(scene) {
      stop();
      aim(scene);
      painter.paint(scene);
    },

    /**
     * play runs a scene's motion between two beats. With none, it holds the still picture.
     * @param {Scene} scene
     * @param {number} seconds
     * @param {{from?: number, to?: number, arrives?: boolean}} motion One that arrives also fades in from the picture before, or travels from it.
     */
    play: (scene, seconds, { from, to = from ?? 0, arrives } = {}) => during(seconds, (share, isFirst) => {
      const time = from === undefined ? from : from + (to - from) * share;
      if (isFirst && arrives) { painter.depart(scene); } // It must be seen as it was aimed.
      if (isFirst) { aim(scene); }
      if (arrives) { painter.arrive(scene, time, share); } else if (isFirst || to !== (from ?? 0)) { painter.paint(scene, time); }
    }),

    /** towerAt returns the tower, or else the bare tile, under a pointer. @param {MouseEvent} event */
    towerAt: ({ offsetX, offsetY }) => shown?.plan && towerAt(shown.plan,
      (box[0] + box[2]) / 2 + (offsetX - canvas.clientWidth / 2) / fit, (box[1] + box[3]) / 2 + (offsetY - canvas.clientHeight / 2) / fit)
  };
}
