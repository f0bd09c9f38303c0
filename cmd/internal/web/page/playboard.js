// Shows the scenes of a game in progress, and says which tile a click is on.

window.trolls.newBoard = function (canvas, map) {
  "use strict";

  const t = window.trolls;
  const MOVE = 320, FALL = 520, FADE = 260; // ms for a beat of each, and for a change of view
  const NARROW = 520; // px: on less, only the part round the chosen tower can be read
  const FITS = 5; // tiles a side, all of which that part nearly holds
  const MOST_PIECES = 3000;

  const known = new Map(), calm = matchMedia("(prefers-reduced-motion: reduce)");
  const mapPainter = t.newPainter(map), tester = document.createElement("canvas").getContext("2d");
  let painter, reel, scene, showing = 0;

  const view = () => canvas.clientWidth < NARROW ? scene.focus : reel.stage;

  function rest() {
    const width = Math.round(canvas.clientWidth * devicePixelRatio), [left, top, right, bottom] = view();
    if (canvas.width !== width) { Object.assign(canvas, { width, height: Math.round(width * (bottom - top) / (right - left)) }); }
    painter.paint(scene, view());
  }

  // during paints each share of a time, and resolves to false if a newer position cuts it short.
  function during(ms, paint) {
    const mine = showing, start = performance.now();
    return new Promise(resolve => {
      (function tick() {
        const share = (performance.now() - start) / ms;
        if (mine !== showing || share >= 1) {
          resolve(mine === showing);
        } else {
          paint(share);
          requestAnimationFrame(tick);
        }
      })();
    });
  }

  async function animate(move) {
    if (move) {
      const whole = await during(MOVE, share => painter.paint(move, view(), 0.25 + 0.75 * share)) &&
        await during(FALL * (move.beats - 1) || 1, share => painter.paint(move, view(), 1 + share * (move.beats - 1)));
      if (!whole) { return; }
    }
    if (move || painter.moves(scene)) {
      painter.depart(scene);
      if (!await during(FADE, share => painter.arrive(scene, view(), undefined, share))) { return; }
    }
    rest();
  }

  function placeOf(event, target) {
    const box = target.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  }

  new ResizeObserver(() => reel && rest()).observe(canvas);

  return {
    show(scenes) {
      const first = !reel;
      if (known.size > MOST_PIECES) { known.clear(); }
      reel = t.openReel(t.fromBase64(scenes), known);
      painter = painter || t.newPainter(canvas, reel.stage);
      const move = reel.cues.length > 1 && reel.scene(0);
      scene = reel.scene(reel.cues.length - 1);
      showing++;
      map.hidden = !reel.seat.mapped && (canvas.clientWidth >= NARROW || reel.seat.size <= FITS);
      if (!map.hidden) { mapPainter.paint(scene, reel.seat.map); }
      if (first || calm.matches) { rest(); } else { animate(move); }
    },

    corner: () => reel?.seat.corner,

    tileAt(event) {
      if (!reel) { return undefined; }
      const [across, down] = placeOf(event, canvas), [left, top, right, bottom] = view();
      const inside = ({ outline }) => tester.isPointInPath(
        new Path2D("M" + outline.map(p => p.X + " " + p.Y).join("L")), left + across * (right - left), top + down * (bottom - top));
      return reel.seat.targets.find(inside)?.tile;
    },

    placeOnMap: event => placeOf(event, map)
  };
};
