// Paints a reel's scenes on a canvas, as the Go painters do: each piece once as a sprite, then copies.
// A travelling view stays within the box of the stage.

window.trolls.newPainter = function (canvas, stage) {
  "use strict";

  const PHASES = 3, LONGEST_TRAVEL = 520, MOST_SCALES = 3;

  const spritesByScale = new Map();
  const context = canvas.getContext("2d");
  // The still part of a frame's surroundings, its stage, and the stage that is being left.
  const layers = { base: newLayer(), stage: newLayer(), left: newLayer() };
  let view, scale, sprites;
  let shown = null; // {scene, time}

  function newLayer() { return document.createElement("canvas").getContext("2d"); }

  function reset(layer) {
    if (layer.canvas.width !== canvas.width || layer.canvas.height !== canvas.height) {
      Object.assign(layer.canvas, { width: canvas.width, height: canvas.height });
    }
    layer.clearRect(0, 0, canvas.width, canvas.height);
    return layer;
  }

  function look(box) {
    view = box;
    scale = canvas.width / (box[2] - box[0]);
    if (!spritesByScale.has(scale)) {
      if (spritesByScale.size >= MOST_SCALES) { spritesByScale.clear(); }
      spritesByScale.set(scale, new Map());
    }
    sprites = spritesByScale.get(scale);
  }

  function render(piece, phase) {
    const [left, top, right, bottom] = piece.bounds.map(edge => Math.round(edge * scale));
    const pen = newLayer();
    Object.assign(pen.canvas, { width: right - left + 1, height: bottom - top + 1 });
    pen.setTransform(scale, 0, 0, scale, phase / PHASES - left, -top);
    pen.lineCap = pen.lineJoin = "round";
    for (const ink of piece.inks) {
      const path = new Path2D(ink.path);
      pen.fillStyle = pen.strokeStyle = ink.colour;
      pen.globalAlpha = ink.alpha / 255;
      if (ink.width) {
        pen.lineWidth = ink.width;
        pen.setLineDash(ink.dash ? [ink.dash] : []);
        pen.stroke(path);
      } else {
        pen.fill(path);
      }
    }
    return { image: pen.canvas, left, top };
  }

  const REST = { X: 0, Y: 0, Lift: 0, Fade: 0, Growth: 0, Turn: 0 }, GONE = { Fade: 1 };

  // poseOf returns a track's pose at a time; with no time, in the still picture.
  function poseOf(track, time) {
    if (time === undefined) { return track.Passing ? GONE : REST; }
    const after = track.Keys.findIndex(key => key.Time > time);
    if (after <= 0) { return track.Keys[after === 0 ? 0 : track.Keys.length - 1]; }
    const a = track.Keys[after - 1], b = track.Keys[after], share = (time - a.Time) / (b.Time - a.Time), pose = {};
    for (const name in REST) { pose[name] = a[name] + (b[name] - a[name]) * share; }
    return pose;
  }

  function paintItem(pen, item, pose) {
    const across = x => Math.round((x - view[0]) * scale), down = y => Math.round((y - view[1]) * scale);
    const x = item.thirds / PHASES + Math.round(pose.X * item.toX * scale) / scale, dy = pose.Y * item.toY - pose.Lift;
    const y = item.kind.cropped ? item.y : item.y + dy;
    pen.globalAlpha = 1 - pose.Fade;
    if (item.kind.fill) {
      pen.fillStyle = item.kind.fill;
      pen.fillRect(across(x), down(y), across(x + item.width) - across(x), down(y + item.height) - down(y));
      return;
    }
    const fine = Math.round((x - view[0]) * scale * PHASES), left = Math.floor(fine / PHASES), phase = fine - left * PHASES;
    const piece = item.kind.piece, phases = sprites.get(piece) || sprites.set(piece, []).get(piece);
    const sprite = phases[phase] || (phases[phase] = render(piece, phase));
    const { width, height } = sprite.image, top = down(y) + sprite.top;
    if (pose.Growth || pose.Turn) {
      pen.translate(left, down(y));
      pen.rotate(pose.Turn);
      pen.scale(1 + pose.Growth, 1 + pose.Growth);
      pen.drawImage(sprite.image, sprite.left, sprite.top);
      pen.resetTransform();
      return;
    }
    const cut = item.kind.cropped ? Math.max(0, down(y - item.height + dy) - top) : 0;
    if (cut < height) { pen.drawImage(sprite.image, 0, cut, width, height - cut, left + sprite.left, top + cut, width, height - cut); }
  }

  function paintItems(pen, items, time) {
    const poses = new Map([[undefined, REST]]);
    for (const item of items) {
      const track = item.kind.track, pose = poses.get(track) || poses.set(track, poseOf(track, time)).get(track);
      if (pose.Fade < 1) { paintItem(pen, item, pose); }
    }
    pen.globalAlpha = 1;
  }

  const stageOf = scene => scene.items.slice(scene.stage);

  let baseOf = null, baseView = "";

  function paintSurroundings(scene, time) {
    const items = scene.items.slice(0, scene.stage), key = [canvas.width, canvas.height, view].join();
    if (baseOf !== scene.items || baseView !== key) {
      paintItems(reset(layers.base), items.filter(item => !item.kind.track));
      baseOf = scene.items;
      baseView = key;
    }
    context.drawImage(layers.base.canvas, 0, 0);
    paintItems(context, items.filter(item => item.kind.track), time);
  }

  // wayTo returns how the ground slides from the scene on show to another: truly if that is near, and else only towards it.
  function wayTo(scene) {
    const dx = scene.origin[0] - shown.scene.origin[0], dy = scene.origin[1] - shown.scene.origin[1];
    const share = Math.min(1, LONGEST_TRAVEL / (Math.hypot(dx, dy) || 1));
    return [dx * share, dy * share];
  }

  let way = [0, 0];

  return {
    // paint shows a scene at a time of its motion, or as a still picture if there is no time.
    paint(scene, box, time) {
      look(box);
      if (time === undefined) {
        paintItems(context, scene.items);
      } else {
        paintSurroundings(scene, time);
        paintItems(context, stageOf(scene), time);
      }
      shown = { scene, time };
    },

    // moves reports whether the view must travel to show a scene.
    moves: scene => !!shown && wayTo(scene).some(Boolean),

    // depart keeps the stage on show, for arrive to leave behind.
    depart(scene) {
      reset(layers.left);
      // A part of the stage cannot slide: its towers would be seen cut off.
      way = shown && view[2] - view[0] >= stage[2] ? wayTo(scene) : [0, 0];
      if (shown) { paintItems(layers.left, stageOf(shown.scene), shown.time); }
      layers.stage.of = null;
    },

    // arrive shows a share of the way from that stage to a scene.
    arrive(scene, box, time, share) {
      const eased = share * share * (3 - 2 * share), travels = way.some(Boolean);
      const slide = (layer, along, alpha) => {
        context.globalAlpha = Math.max(0, Math.min(1, alpha));
        context.drawImage(layer.canvas, Math.round(way[0] * along * scale), Math.round(way[1] * along * scale));
      };
      look(box);
      paintSurroundings(scene, time);
      if (!travels || layers.stage.of !== scene.items) {
        paintItems(reset(layers.stage), stageOf(scene), time);
        layers.stage.of = scene.items;
      }
      context.save();
      context.beginPath();
      context.rect(0, 0, (stage[2] - view[0]) * scale, (stage[3] - view[1]) * scale);
      context.clip();
      slide(layers.stage, eased - 1, travels ? 2 * eased - 0.3 : 1);
      slide(layers.left, eased, travels ? 1.3 - 2 * eased : 1 - eased);
      context.restore();
      shown = { scene, time };
    }
  };
};
