// Shows the scenes of a game in progress, and says which tile a click is on.

/* global byId, during, fromBase64, newPainter, oneAtATime, openReel, towerAt */
/* exported newBoard */
"use strict";

function newBoard() {
  const MOVE = 320, FALL = 520, FADE = 260; // ms for a beat of each, and for a change of view
  const MOST_PIECES = 6000;

  const canvas = /** @type {HTMLCanvasElement} */ (byId("board")), nextRun = oneAtATime();
  /** @type {Map<string, Piece>} */
  const known = new Map();
  const calm = matchMedia("(prefers-reduced-motion: reduce)"), night = matchMedia("screen and (prefers-color-scheme: dark)");
  /** @type {{reel: Reel, scene: Scene, painter: ReturnType<typeof newPainter>} | undefined} */
  let now;

  // A phone's stage is nearly square, for the part round the chosen tower.
  const isNarrow = () => canvas.clientHeight > 0.8 * canvas.clientWidth;

  /** @param {NonNullable<typeof now>} position */
  const viewOf = ({ reel, scene }) => isNarrow() ? scene.focus : reel.stage;

  function rest() {
    if (!now) { return; }
    nextRun(); // A resize ends any motion, which has the old size.
    const [left, top, right, bottom] = viewOf(now), width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(width * (bottom - top) / (right - left)), { scene, painter } = now;
    if (canvas.width !== width || canvas.height !== height) { Object.assign(canvas, { width, height }); }
    painter.dark = night.matches;
    painter.paint(scene, viewOf(now));
  }

  /** @type {(position: NonNullable<typeof now>, run: AbortSignal) => Promise<void>} */
  async function animate(position, run) {
    const { reel, scene, painter } = position, view = viewOf(position), move = reel.cues.length > 1 && reel.scene(0);
    if (move) {
      const falls = move.beats - 1;
      await during(MOVE, run, share => painter.paint(move, view, 0.25 + 0.75 * share));
      await during(FALL * falls || 1, run, share => painter.paint(move, view, 1 + share * falls));
    }
    if (move || painter.moves(scene)) {
      painter.depart(scene);
      await during(FADE, run, share => painter.arrive(scene, view, undefined, share));
    }
    rest();
  }

  new ResizeObserver(rest).observe(canvas);
  night.addEventListener("change", rest);

  return {
    /** @param {string} scenes */
    show(scenes) {
      if (known.size > MOST_PIECES) { known.clear(); }
      const reel = openReel(fromBase64(scenes), known), before = now, run = nextRun();
      now = { reel, scene: reel.scene(reel.cues.length - 1), painter: before?.painter ?? newPainter(canvas, reel.stage) };
      if (!before || calm.matches) { rest(); } else { animate(now, run); }
    },

    plan: () => /** @type {Plan} */ (now?.scene.plan),

    /** hiddenTowers counts those in view whose top is behind another. */
    hiddenTowers() {
      const scene = now?.scene, plan = scene?.plan;
      if (!scene || !plan) { return 0; }
      const { corner, foot, pitch, rise, heights, cuts } = plan, side = Math.sqrt(heights.length);
      return heights.filter((height, i) => {
        const row = Math.floor(i / side), col = i % side;
        const seen = towerAt(scene, foot[0] + (col - row) * pitch[0], foot[1] + (col + row) * pitch[1] - (cuts[i] ?? rise[0] + rise[1] * height));
        return height > 0 && (seen?.row !== corner[0] + row || seen.col !== corner[1] + col);
      }).length;
    },

    corner() {
      const [Row, Col] = now?.scene.plan?.corner ?? [0, 0];
      return { Row, Col };
    },

    /** @param {MouseEvent} event */
    tileAt(event) {
      if (!now) { return undefined; }
      const [left, top, right] = viewOf(now), scale = (right - left) / canvas.clientWidth;
      const tower = towerAt(now.scene, left + event.offsetX * scale, top + event.offsetY * scale);
      return tower && { Row: tower.row, Col: tower.col };
    }
  };
}
