// Paints scenes on a canvas, as the Go painters do: each piece once as a sprite, then copies.

/* exported newPainter, newPen, releaseCanvas */
"use strict";

/** @typedef {{image: HTMLCanvasElement, left: number, top: number, used: number}} Sprite */

const PHASES = 3; // the places between two pixels at which a sprite is drawn

/** @param {number} width @param {number} height */
function newPen(width, height) {
  return /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));
}

/** WebKit counts a canvas against its limit until it is collected, unless it has no size. @param {HTMLCanvasElement} canvas */
function releaseCanvas(canvas) { canvas.width = canvas.height = 0; }

/** @type {Sprite[]} All the painters of a page share them. */
const allSprites = [];
let spritePixels = 0;

/** newSprite first makes room, by releasing those that were used least recently. @type {(piece: Piece, scale: number, phase: number) => Sprite} */
function newSprite(piece, scale, phase) {
  const MOST_PIXELS = 12e6; // 46 MiB
  if (spritePixels > MOST_PIXELS) {
    for (const { image } of allSprites.sort((a, b) => a.used - b.used).splice(0, 1 + allSprites.length / 4)) {
      spritePixels -= image.width * image.height;
      releaseCanvas(image);
    }
  }
  const [left, top, right, bottom] = piece.bounds.map(edge => Math.round(edge * scale));
  const pen = newPen(right - left + 1, bottom - top + 1), sprite = { image: pen.canvas, left, top, used: 0 };
  pen.setTransform(scale, 0, 0, scale, phase / PHASES - left, -top);
  pen.lineCap = pen.lineJoin = "round";
  for (const { path, colour, alpha, width, dash } of piece.inks) {
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, globalAlpha: alpha / 255, lineWidth: width });
    pen.setLineDash(dash ? [dash] : []);
    pen[width ? "stroke" : "fill"](new Path2D(path));
  }
  spritePixels += pen.canvas.width * pen.canvas.height;
  allSprites.push(sprite);
  return sprite;
}

/** @param {HTMLCanvasElement} canvas */
function newPainter(canvas) {
  const LONGEST_TRAVEL = 520;
  /** @type {Pose} */
  const REST = { X: 0, Y: 0, Lift: 0, Fade: 0, Growth: 0, Turn: 0 };

  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const arriving = newPen(0, 0), left = newPen(0, 0); // Each holds a stage, while one gives way to the other.
  let view = [0], scale = 1, theme = 0, way = [0, 0], now = 0;
  /** @type {{scene: Scene, time?: number} | undefined} */
  let shown;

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
    const { kind } = item;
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
    const fine = Math.round((x - view[0]) * scale * PHASES), column = Math.floor(fine / PHASES), phase = fine - column * PHASES;
    const sprites = (piece.sprites ??= {})[scale] ??= [];
    if (!sprites[phase]?.image.width) { sprites[phase] = newSprite(piece, scale, phase); } // It is new, or was released.
    const sprite = sprites[phase], { width, height } = sprite.image, top = down(y) + sprite.top;
    sprite.used = now;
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
    now = performance.now();
    for (const item of items) {
      const pose = item.kind.track ? poseOf(item.kind.track, time) : REST;
      if (pose.Fade < 1) { paintItem(pen, item, pose); }
    }
  }

  /** paintStage paints a layer with a stage alone, and no surroundings. @param {CanvasRenderingContext2D} layer @param {NonNullable<typeof shown>} of */
  function paintStage(layer, { scene, time }) {
    Object.assign(layer.canvas, { width: canvas.width, height: canvas.height }); // This also clears it.
    paintItems(layer, scene.items.slice(scene.stage), time);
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
      [view, scale, theme] = [box, zoom, Number(isDark)];
      const width = across(box[2]) || 1, height = down(box[3]) || 1;
      if (canvas.width !== width || canvas.height !== height) { Object.assign(canvas, { width, height }); }
    },

    /** paint shows a scene at a time of its motion, or as a still picture if there is no time. @param {Scene} scene @param {number} [time] */
    paint(scene, time) {
      paintItems(context, scene.items, time);
      shown = { scene, time };
    },

    /** moves reports whether the view must travel to show a scene. @param {Cue} scene */
    moves: scene => wayTo(scene).some(Boolean),

    /** depart keeps the stage on show, for arrive to leave behind. @param {Scene} scene */
    depart(scene) {
      // A part of the stage cannot slide: its towers would be seen cut off.
      way = view[2] - view[0] >= scene.stageBox[2] ? wayTo(scene) : [0, 0];
      paintStage(left, shown ?? { scene });
    },

    /** arrive shows a share of the way from that stage to a scene. @param {Scene} scene @param {number | undefined} time @param {number} share */
    arrive(scene, time, share) {
      const eased = share * share * (3 - 2 * share), travels = way.some(Boolean);
      /** @type {(layer: CanvasRenderingContext2D, along: number, alpha: number) => void} */
      const slide = (layer, along, alpha) => {
        context.globalAlpha = Math.max(0, Math.min(1, alpha));
        context.drawImage(layer.canvas, Math.round(way[0] * along * scale), Math.round(way[1] * along * scale));
      };
      paintItems(context, scene.items.slice(0, scene.stage), time);
      paintStage(arriving, shown = { scene, time });
      slide(arriving, eased - 1, travels ? 2 * eased - 0.3 : 1);
      slide(left, eased, travels ? 1.3 - 2 * eased : 1 - eased);
    }
  };
}
