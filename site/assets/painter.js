// Paints scenes on a canvas, as the Go painters do: each piece once as a sprite, then copies.

/* exported newPainter, newPen, releaseCanvas */

/** @typedef {{image: HTMLCanvasElement, left: number, top: number, used: number}} Sprite */

const PHASES = 3; // the places between two pixels at which a sprite is drawn

/** @param {number} width @param {number} height */
function newPen(width, height) {
  return /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));
}

/** WebKit counts a canvas against its limit until it is collected, unless it has no size. @param {HTMLCanvasElement} canvas */
function releaseCanvas(canvas) { canvas.width = canvas.height = 0; }

// All the painters of a page share their sprites. The least recently used go first.
const spriteOf = (function () {
  "use strict";

  const MOST_PIXELS = 12e6; // 46 MiB

  /** @type {WeakMap<Piece, Map<number, Sprite>>} by scale and phase */
  const byPiece = new WeakMap();
  /** @type {Sprite[]} */
  const all = [];
  let pixels = 0, uses = 0;

  /** @type {(piece: Piece, scale: number, phase: number) => Sprite} */
  function render(piece, scale, phase) {
    const [left, top, right, bottom] = piece.bounds.map(edge => Math.round(edge * scale));
    const pen = newPen(right - left + 1, bottom - top + 1);
    pen.setTransform(scale, 0, 0, scale, phase / PHASES - left, -top);
    pen.lineCap = pen.lineJoin = "round";
    for (const ink of piece.inks) {
      pen.fillStyle = pen.strokeStyle = ink.colour;
      pen.globalAlpha = ink.alpha / 255;
      pen.lineWidth = ink.width ?? 1;
      pen.setLineDash(ink.dash ? [ink.dash] : []);
      if (ink.width) { pen.stroke(new Path2D(ink.path)); } else { pen.fill(new Path2D(ink.path)); }
    }
    return { image: pen.canvas, left, top, used: 0 };
  }

  function makeRoom() {
    all.sort((a, b) => a.used - b.used);
    while (pixels > 0.75 * MOST_PIXELS) {
      const [{ image }] = all.splice(0, 1);
      pixels -= image.width * image.height;
      releaseCanvas(image);
    }
  }

  return /** @type {typeof render} */ ((piece, scale, phase) => {
    const key = scale + 1000 * phase, sprites = byPiece.get(piece) ?? new Map();
    let sprite = sprites.get(key);
    if (!sprite?.image.width) { // It is new, or was released.
      if (pixels > MOST_PIXELS) { makeRoom(); }
      sprite = render(piece, scale, phase);
      pixels += sprite.image.width * sprite.image.height;
      byPiece.set(piece, sprites.set(key, sprite));
      all.push(sprite);
    }
    sprite.used = uses++;
    return sprite;
  });
})();

/** @param {HTMLCanvasElement} canvas */
function newPainter(canvas) {
  "use strict";

  const LONGEST_TRAVEL = 520;
  /** @type {Pose} */
  const REST = { X: 0, Y: 0, Lift: 0, Fade: 0, Growth: 0, Turn: 0 };

  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // The still part of a frame's surroundings, its stage, and the stage that is being left.
  const base = newLayer(), arriving = newLayer(), left = newLayer();
  let view = [0], scale = 1, dark = false, way = [0, 0];
  /** @type {{scene: Scene, time?: number} | undefined} */
  let shown;

  function newLayer() { return { pen: newPen(0, 0), items: /** @type {Item[] | undefined} */ (undefined), look: "" }; }

  /** refill paints a layer, unless it holds those items already. @type {(layer: typeof base, of: Item[] | undefined, paint: (pen: CanvasRenderingContext2D) => void) => void} */
  function refill(layer, of, paint) {
    const { pen } = layer, look = [scale, view, dark].join();
    if (of && layer.items === of && layer.look === look) { return; }
    resize(pen.canvas, canvas.width, canvas.height);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    paint(pen);
    Object.assign(layer, { items: of, look });
  }

  /** resize spares a canvas that has that size already. @type {(any: HTMLCanvasElement, width: number, height: number) => void} */
  function resize(any, width, height) {
    if (any.width !== width || any.height !== height) { Object.assign(any, { width, height }); }
  }

  /** poseOf returns a track's pose at a time; with no time, in the still picture. @param {Track} track @param {number} [time] @returns {Pose} */
  function poseOf(track, time) {
    if (time === undefined) { return { ...REST, Fade: Number(!!track.Passing) }; }
    const after = track.Keys.findIndex(key => key.Time > time);
    if (after <= 0) { return track.Keys[after === 0 ? 0 : track.Keys.length - 1]; }
    const a = track.Keys[after - 1], b = track.Keys[after], share = (time - a.Time) / (b.Time - a.Time), pose = { ...REST };
    for (const name of /** @type {(keyof Pose)[]} */ (Object.keys(REST))) { pose[name] = a[name] + (b[name] - a[name]) * share; }
    return pose;
  }

  const across = (/** @type {number} */ x) => Math.round((x - view[0]) * scale), down = (/** @type {number} */ y) => Math.round((y - view[1]) * scale);

  /** @param {CanvasRenderingContext2D} pen @param {Item} item @param {Pose} pose */
  function paintItem(pen, item, pose) {
    const { kind } = item, theme = Number(dark);
    const x = item.thirds / PHASES + Math.round(pose.X * item.toX * scale) / scale, dy = pose.Y * item.toY - pose.Lift;
    const y = kind.cropped ? item.y : item.y + dy;
    pen.globalAlpha = 1 - pose.Fade;
    if (kind.fills) {
      pen.fillStyle = kind.fills[theme];
      pen.fillRect(across(x), down(y), across(x + item.width) - across(x), down(y + item.height) - down(y));
      return;
    }
    const piece = kind.pieces[theme], [west, north, east, south] = piece.bounds;
    if (x + east < view[0] || x + west > view[2] || y + south < view[1] || y + north > view[3]) { return; } // and needs no sprite
    const fine = Math.round((x - view[0]) * scale * PHASES), column = Math.floor(fine / PHASES);
    const sprite = spriteOf(piece, scale, fine - column * PHASES), { width, height } = sprite.image, top = down(y) + sprite.top;
    if (pose.Growth || pose.Turn) {
      pen.translate(column, down(y));
      pen.rotate(pose.Turn);
      pen.scale(1 + pose.Growth, 1 + pose.Growth);
      pen.drawImage(sprite.image, sprite.left, sprite.top);
      pen.resetTransform();
      return;
    }
    const cut = kind.cropped ? Math.max(0, down(y - item.height + dy) - top) : 0;
    if (cut < height) { pen.drawImage(sprite.image, 0, cut, width, height - cut, column + sprite.left, top + cut, width, height - cut); }
  }

  /** @param {CanvasRenderingContext2D} pen @param {Item[]} items @param {number} [time] */
  function paintItems(pen, items, time) {
    /** @type {Map<Track, Pose>} */
    const poses = new Map();
    for (const item of items) {
      const track = item.kind.track, pose = track ? poses.get(track) ?? poseOf(track, time) : REST;
      if (track) { poses.set(track, pose); }
      if (pose.Fade < 1) { paintItem(pen, item, pose); }
    }
    pen.globalAlpha = 1;
  }

  const stageOf = (/** @type {Scene} */ scene) => scene.items.slice(scene.stage);

  /** @param {Scene} scene @param {number} [time] */
  function paintSurroundings(scene, time) {
    const items = scene.items.slice(0, scene.stage);
    refill(base, scene.items, pen => paintItems(pen, items.filter(item => !item.kind.track)));
    context.drawImage(base.pen.canvas, 0, 0);
    paintItems(context, items.filter(item => item.kind.track), time);
  }

  /** wayTo returns how the ground slides from the scene on show to another: truly if that is near, and else only towards it. @param {Cue} scene */
  function wayTo({ origin }) {
    const [dx, dy] = origin.map((to, i) => shown ? to - shown.scene.origin[i] : 0);
    const share = Math.min(1, LONGEST_TRAVEL / (Math.hypot(dx, dy) || 1));
    return [dx * share, dy * share];
  }

  return {
    /** aim sizes the canvas for a part of the scenes to come. @param {Box} box @param {number} zoom @param {boolean} isDark */
    aim(box, zoom, isDark) {
      [view, scale, dark] = [box, zoom, isDark];
      resize(canvas, Math.max(1, across(box[2])), Math.max(1, down(box[3])));
    },

    /** paint shows a scene at a time of its motion, or as a still picture if there is no time. @param {Scene} scene @param {number} [time] */
    paint(scene, time) {
      if (time !== undefined) { paintSurroundings(scene, time); }
      paintItems(context, time === undefined ? scene.items : stageOf(scene), time);
      shown = { scene, time };
    },

    /** moves reports whether the view must travel to show a scene. @param {Cue} scene */
    moves: scene => wayTo(scene).some(Boolean),

    /** depart keeps the stage on show, for arrive to leave behind. @param {Scene} scene */
    depart(scene) {
      // A part of the stage cannot slide: its towers would be seen cut off.
      way = view[2] - view[0] >= scene.stageBox[2] ? wayTo(scene) : [0, 0];
      refill(left, undefined, pen => shown && paintItems(pen, stageOf(shown.scene), shown.time));
      arriving.items = undefined;
    },

    /** arrive shows a share of the way from that stage to a scene. @param {Scene} scene @param {number | undefined} time @param {number} share */
    arrive(scene, time, share) {
      const eased = share * share * (3 - 2 * share), travels = way.some(Boolean);
      /** @type {(layer: typeof base, along: number, alpha: number) => void} */
      const slide = (layer, along, alpha) => {
        context.globalAlpha = Math.max(0, Math.min(1, alpha));
        context.drawImage(layer.pen.canvas, Math.round(way[0] * along * scale), Math.round(way[1] * along * scale));
      };
      paintSurroundings(scene, time);
      refill(arriving, travels ? scene.items : undefined, pen => paintItems(pen, stageOf(scene), time));
      context.save();
      context.beginPath();
      context.rect(0, 0, across(scene.stageBox[2]), down(scene.stageBox[3]));
      context.clip();
      slide(arriving, eased - 1, travels ? 2 * eased - 0.3 : 1);
      slide(left, eased, travels ? 1.3 - 2 * eased : 1 - eased);
      context.restore();
      shown = { scene, time };
    }
  };
}
