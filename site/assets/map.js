// The whole board from above: the viewer's large view and its side map, and the game's.
// It is given the heights at the start and what each move changed, and knows no rule.
//
// A tile is a number, row × size + column. A point is a pair, down and then across, as a tile's place is.

/* global trolls, fromBase64, newPen */
/* exported newMap, fillPhrase, unpackHeights */
"use strict";

/** @typedef {{budget: number, low: number, high: number, bits: string}} PackedHeights what heights.js holds */
/** @typedef {number[]} Change a move's tile, its height before any fall, and the tiles that fell */
/** @typedef {{shared: number, changes: Change[]}} Branch a line of play that starts with so many moves of the replay's own */
/** @typedef {number[]} Look the row and the column in the middle of a view, and the tiles along its shorter side */
/** @typedef {{dot: string, fill?: string, text?: string, edge?: string}} Mark from afar it is only a dot */
/**
 * @typedef {object} MapMoment
 * @property {Change[]} changes of a whole line of play
 * @property {number} move how many of them are made
 * @property {Plan} plan of the stage, which the view follows
 * @property {number} [acting] the tile in play. If the last move brings towers down, they then still stand
 * @property {number[]} hinted tiles to point out
 * @property {string} [look] where the user looks, as the address has it; "" follows the play
 * @property {(move: number) => void} [go] leads to a move of this line, if one can go there
 */

/** @type {(phrase: string | undefined, ...values: unknown[]) => string} */
const fillPhrase = (phrase = "", ...values) => phrase.replace(/\{(\d)\}/g, (_, n) => String(values[n - 1]));

/** unpackHeights is the reverse of site.HeightsScript. @param {PackedHeights} packed @param {number} size */
function unpackHeights({ high, bits }, size) {
  const depth = 32 - Math.clz32(high), words = new DataView(fromBase64(bits).buffer);
  return new Uint32Array(size * size).map((_, tile) => words.getUint32(tile * depth >> 3, true) >> tile * depth % 8 & (1 << depth) - 1);
}

/**
 * newMap brings templates/map.html to life, with the page's side map if it has one.
 * @param {object} host
 * @param {string} host.script the address of heights.js
 * @param {(look: string) => void} [host.looked] hears that the user has moved the view
 * @param {(tile: Api.Tile) => void} [host.choose] hears of a click on a tile
 */
function newMap({ script, looked, choose }) {
  const AXIS = 26, USUAL_TILE = 36, LARGEST_TILE = 84, LEAST_FONT = 8, LEAST_DOT = 4; // pixels
  const REACH = 8; // pixels: a pointer finds a dot so far off, and may slip so far in a tap
  const EAGER_SIZE = 200; // A larger board's heights are loaded only once the user turns to the map.
  // The colours are the pictures'. The first three are RGBA, and stone is a blend of the first two.
  const SLATE = [140, 161, 166, 255], SAND = [243, 225, 182, 255], GRASS = [190, 205, 145, 255];
  const INK = "#26231f", WHITE = "#fff", NAVY = "#14589c", RUST = "#b93c08", PINE = "#0b6e52";
  /** @type {Record<string, Mark>} */
  const { COMING, FALLEN, FALLING, ACTING } = {
    COMING: { dot: NAVY, edge: NAVY },
    FALLEN: { dot: "#f47a2a", fill: "#f8c9a6" },
    FALLING: { dot: RUST, fill: RUST, text: WHITE },
    ACTING: { dot: NAVY, fill: NAVY, text: WHITE }
  };

  const { byId } = trolls, words = byId("pointed").dataset, fall = /** @type {HTMLButtonElement} */ (byId("map-fall"));
  const [canvas, side] = /** @type {HTMLCanvasElement[]} */ (["map-large", "map-side"].map(byId)), size = Number(canvas.dataset.size);

  /** @type {(value: number, least: number, most: number) => number} */
  const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
  /** @type {(a: number[], b: number[]) => number} */
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const placeOf = (/** @type {number} */ tile) => [Math.floor(tile / size), tile % size];
  const middleOf = (/** @type {number} */ tile) => placeOf(tile).map(line => line + 0.5);
  const tileOf = (/** @type {number[]} */ place) => place.reduce((tile, line) => tile * size + clamp(Math.floor(line), 0, size - 1), 0);

  // The board.

  /** @type {PackedHeights | undefined} */
  let packed;
  let start = new Uint32Array(), loading = false;
  const ground = newPen(size, size); // It has a pixel for each tile.
  /** @type {MapMoment} */
  let moment;
  /** @type {Map<number, number>} the heights that moves have changed, and the move of each tile's next fall or else its last */
  const changed = new Map(), /** @type {typeof changed} */ falls = new Map();
  /** @type {Map<number, Mark>} */
  const marks = new Map();

  const heightOf = (/** @type {number} */ tile) => changed.get(tile) ?? start[tile];

  /** @param {number} height @param {number} channel */
  function shade(height, channel) {
    const { low = 0, high = 0 } = packed ?? {}, tone = clamp((height - low) / (high - low) || 0, 0, 1);
    return height === 0 ? GRASS[channel] : SLATE[channel] + (SAND[channel] - SLATE[channel]) * tone;
  }

  const colourOf = (/** @type {number} */ tile) => `rgb(${[0, 1, 2].map(channel => shade(heightOf(tile), channel))})`;

  /** If the heights cannot be had, the next call tries again. */
  function needHeights() {
    if (packed || loading) { return; }
    packed = Reflect.get(window, "packedHeights");
    if (packed) {
      start = unpackHeights(packed, size);
      const image = new ImageData(size, size);
      image.data.forEach((_, i, data) => { data[i] = shade(start[i >> 2], i % 4); });
      ground.putImageData(image, 0, 0);
      return;
    }
    loading = true;
    trolls.place.load(script, () => {
      loading = false;
      if (Reflect.get(window, "packedHeights")) {
        needHeights();
        paint();
      }
    });
  }

  function applyChanges() {
    const { changes, move, acting } = moment, settled = acting === undefined || choose ? move : move - 1;
    [changed, falls, marks].forEach(known => known.clear());
    changes.forEach(([tile, height, ...fallen], before) => {
      if (before < move) { changed.set(tile, height); }
      for (const each of fallen) {
        if (before < settled) { changed.set(each, 0); }
        if ((marks.get(each) ?? FALLEN) === FALLEN) {
          falls.set(each, before + 1);
          marks.set(each, before < settled ? FALLEN : before < move ? FALLING : COMING);
        }
      }
    });
    if (acting !== undefined && marks.get(acting) !== FALLING) { marks.set(acting, ACTING); }
  }

  // The view.

  /** @type {Look | undefined} It is undefined while the view follows the play. */
  let look;
  let pinned = -1, hovered = -1;

  const lookText = () => look?.map(Math.round).join() ?? "";

  /** project says where a canvas has the board: a tile is `pitch` pixels wide, and the first starts at `origin`. @param {HTMLCanvasElement} on */
  function project(on) {
    const axis = on === side ? 0 : AXIS, room = [on.clientHeight - axis, on.clientWidth - axis], shorter = Math.min(...room);
    const staged = stageSide(), followed = [...moment.plan.corner.map(line => line + staged / 2), Math.max(staged, shorter / USUAL_TILE)];
    const view = on === side ? [0, 0, size] : look ?? followed, pitch = clamp(shorter / view[2], shorter / size, LARGEST_TILE);
    const origin = room.map((length, i) => {
      const spare = length - size * pitch;
      return axis + (spare > 0 ? spare / 2 : clamp(length / 2 - view[i] * pitch, spare, 0));
    });
    /** @type {(point: number[]) => number[]} the row and the column at a point, with their fractions */
    const placeAt = point => point.map((pixels, i) => (pixels - origin[i]) / pitch);
    const [first, last] = [[axis, axis], [on.clientHeight, on.clientWidth]].map(point => placeAt(point).map(line => clamp(line, 0, size)));
    return { pitch, origin, shorter, placeAt, first, last, middle: room.map(length => axis + length / 2) };
  }

  const stageSide = () => moment.plan.span * Math.sqrt(moment.plan.heights.length);

  /** @param {Look} [to] */
  function lookAt(to) {
    look = to?.map(line => clamp(line, 0, size));
    looked?.(lookText());
    paint();
  }

  /** pull zooms by a factor, and brings the place that is at one point to another. */
  function pull(factor = 1, from = project(canvas).middle, to = from) {
    const { pitch, shorter, placeAt, middle } = project(canvas), next = clamp(pitch * factor, shorter / size, LARGEST_TILE);
    lookAt([...placeAt(from).map((line, i) => line + (middle[i] - to[i]) / next), shorter / next]);
  }

  /** centre brings a place to the middle, at the same zoom. @param {number[]} place */
  function centre(place) {
    const { pitch, shorter } = project(canvas);
    lookAt([...place, shorter / pitch]);
  }

  /** pin keeps a tile in the readout, and brings it into view. @param {number} tile */
  function pin(tile) {
    const { first, last } = project(canvas), place = middleOf(pinned = tile);
    hovered = -1;
    if (canvas.clientWidth && place.some((line, i) => line < first[i] || line > last[i])) { centre(place); } else { paint(); }
  }

  // Painting.

  /** @param {HTMLCanvasElement} on */
  function paintBoard(on) {
    const { pitch, origin: [top, left], first, last } = project(on), pen = /** @type {CanvasRenderingContext2D} */ (on.getContext("2d"));
    const fontSize = Math.min(22, 1.6 * pitch / (String(packed?.high).length + 1)), near = packed && on === canvas && fontSize >= LEAST_FONT;
    on.width = on.clientWidth * devicePixelRatio;
    on.height = on.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { font: fontSize + "px Go", textAlign: "center", textBaseline: "middle", imageSmoothingEnabled: pitch < 2 });

    /** trace starts the path of a square round a tile, and returns its middle, across and down. @param {number} tile @param {number} width */
    function trace(tile, width) {
      const [row, col] = middleOf(tile), x = left + col * pitch, y = top + row * pitch;
      pen.beginPath();
      pen.roundRect(x - width / 2, y - width / 2, width, width, near ? width / 9 : 0);
      return /** @type {const} */ ([x, y + fontSize / 16]);
    }

    /** @param {string} strokeStyle @param {number} lineWidth */
    function stroke(strokeStyle, lineWidth) { Object.assign(pen, { strokeStyle, lineWidth }).stroke(); }

    /** @param {string} fillStyle */
    const using = fillStyle => Object.assign(pen, { fillStyle });

    if (near) {
      for (let row = Math.floor(first[0]); row < last[0]; row++) {
        for (let col = Math.floor(first[1]); col < last[1]; col++) {
          const tile = row * size + col, { fill = colourOf(tile), text = INK, edge } = marks.get(tile) ?? {};
          const middle = trace(tile, pitch - (edge ? 4 : 2));
          using(fill).fill();
          if (edge) { stroke(edge, 2.5); }
          using(text).fillText(String(heightOf(tile) || "·"), ...middle);
        }
      }
    } else {
      using("#c7c2b0").fillRect(left, top, size * pitch, size * pitch);
      pen.drawImage(ground.canvas, left, top, size * pitch, size * pitch);
      for (const tile of new Set([...changed.keys(), ...marks.keys()])) {
        const dot = marks.get(tile)?.dot;
        trace(tile, Math.max(pitch, dot ? LEAST_DOT : 0));
        using(dot ?? colourOf(tile)).fill();
      }
    }

    /** ring stands out from any colour, and is never too small to find. @param {number | undefined} tile @param {string} colour */
    function ring(tile = -1, colour) {
      if (tile < 0) { return; }
      trace(tile, Math.max(pitch - 1, 3 * LEAST_DOT));
      stroke(WHITE, 5);
      stroke(colour, 3);
    }
    if (on === side) { // A frame marks what the stage shows.
      const { corner } = moment.plan, shown = canvas.clientWidth ? project(canvas) : { first: corner, last: corner.map(line => line + stageSide()) };
      const [y, x] = shown.first, [bottom, right] = shown.last, margin = Math.max(-1, REACH - (bottom - y) * pitch / 2);
      pen.beginPath();
      pen.rect(x * pitch - margin, y * pitch - margin, (right - x) * pitch + 2 * margin, (bottom - y) * pitch + 2 * margin);
      stroke(WHITE, 4);
      stroke(INK, 2);
      return;
    }
    moment.hinted.forEach(tile => ring(tile, PINE));
    ring(near ? -1 : moment.acting, NAVY);
    ring(pinned, INK);

    // The axes keep to the board's edge, and number every line that has room.
    const [axisY, axisX] = [top, left].map(edge => Math.max(edge, AXIS)), every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find(n => n * pitch >= AXIS) ?? 1000;
    pen.clearRect(0, 0, on.clientWidth, axisY);
    pen.clearRect(0, 0, axisX, on.clientHeight);
    using(getComputedStyle(on).color).font = "11px Go";
    for (let line = 0; line < size; line += every) {
      const [y, x] = [top, left].map(edge => edge + (line + 0.5) * pitch);
      if (x >= axisX) { pen.fillText(String(line), x, axisY - 10); }
      if (y >= axisY) { pen.fillText(String(line), axisX - AXIS / 2, y); }
    }
  }

  /** describe returns a tile's place and height, and when it falls. @param {number} tile */
  function describe(tile) {
    const move = falls.get(tile);
    return [
      tile < 0 ? "" : fillPhrase(words.tower, ...placeOf(tile), heightOf(tile) ?? "…"),
      move ? fillPhrase(move < moment.move || marks.get(tile) === FALLEN ? words.fell : words.falls, move) : ""
    ];
  }

  function tell() {
    const tile = hovered < 0 ? pinned : hovered;
    byId("pointed").classList.toggle("told", tile >= 0);
    describe(tile).forEach((text, i) => {
      const part = byId("pointed").children[i];
      if (part.textContent !== text) { part.textContent = text; } // A screen reader would say it again.
    });
  }

  function paint() {
    if (!moment) { return; }
    [canvas, side].filter(on => on?.clientWidth).forEach(paintBoard);
    byId("map-follow").setAttribute("aria-pressed", String(!look));
    tell();
  }

  // The controls.

  /** @param {MouseEvent} event */
  const pointOf = event => [event.offsetY, event.offsetX];

  /** tileAt returns the dot that is within reach of a pointer, or else the tile under it, or -1. @param {HTMLCanvasElement} on @param {MouseEvent} event */
  function tileAt(on, event) {
    const { pitch, placeAt, first, last } = project(on), place = placeAt(pointOf(event));
    let found = place.every((line, i) => first[i] <= line && line < last[i]) ? tileOf(place) : -1, least = REACH / pitch;
    for (const tile of marks.keys()) {
      const far = distance(middleOf(tile), place);
      if (far < least) { [found, least] = [tile, far]; }
    }
    return found;
  }

  /** @param {number} tile */
  function goToFall(tile) {
    const move = falls.get(tile);
    if (move) { moment.go?.(move); }
  }

  /** @type {Map<number, number[]>} where each finger, or a pressed mouse, is */
  const fingers = new Map();
  let travel = 0; // since the first of them came down

  /** grip returns the point between the fingers, and how far apart they are. @returns {[number[], number]} */
  function grip() {
    const [a, b = a] = fingers.values();
    return [a.map((pixels, i) => (pixels + b[i]) / 2), distance(a, b)];
  }

  for (const on of [canvas, side].filter(Boolean)) {
    new ResizeObserver(paint).observe(on);
    on.onpointerenter = needHeights;
    on.onpointerdown = event => {
      if (event.button) { return; }
      on.setPointerCapture(event.pointerId);
      travel = fingers.size ? Infinity : 0;
      fingers.set(event.pointerId, pointOf(event));
    };
    on.onlostpointercapture = event => fingers.delete(event.pointerId);
    on.onpointermove = event => {
      if (!fingers.has(event.pointerId)) {
        hovered = tileAt(on, event);
        if (on === side) { on.title = describe(hovered).join("\n").trim(); }
        tell();
        return;
      }
      const [from, spread] = grip();
      fingers.set(event.pointerId, pointOf(event));
      const [to, nextSpread] = grip();
      travel += distance(from, to);
      if (travel <= REACH) { return; }
      if (on === side) { lookFromSide(project(side).placeAt(to)); } else { pull(nextSpread / spread || 1, from, to); }
    };
    on.onpointerleave = () => {
      hovered = -1;
      tell();
    };
    on.onclick = event => {
      const tile = tileAt(on, event), [Row, Col] = placeOf(tile);
      if (travel > REACH || tile < 0) { return; }
      if (on === side && !canvas.clientWidth && falls.has(tile)) { goToFall(tile); return; }
      if (on === side) { lookFromSide(middleOf(tile)); }
      if (choose) { // The stage will move to the tile, but the map must stay under the pointer.
        pull();
        choose({ Row, Col });
      }
      pinned = tile;
      paint();
    };
  }

  /** @param {number[]} place */
  function lookFromSide(place) {
    byId("above").click();
    centre(place);
  }

  canvas.onwheel = event => {
    event.preventDefault();
    pull(2 ** (-clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -150, 150) / 300), pointOf(event)); // A touchpad's pinch comes with Ctrl.
  };

  byId("map-in").onclick = () => pull(2);
  byId("map-out").onclick = () => pull(0.5);
  byId("map-fit").onclick = () => pull(0);
  byId("map-follow").onclick = () => look ? lookAt() : pull();
  fall.onclick = () => goToFall(pinned);

  /** @type {Record<string, string>} the buttons that keys press */
  const KEYS = { "+": "map-in", "=": "map-in", "-": "map-out", 0: "map-fit", Enter: "map-fall" };
  /** @type {Record<string, number[]>} */
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  canvas.onkeydown = event => {
    const way = ARROWS[event.key], button = byId(KEYS[event.key]), { pitch, shorter, placeAt, middle } = project(canvas);
    if (choose || !way && !button || event.altKey || event.ctrlKey || event.metaKey) { return; }
    event.preventDefault();
    event.stopPropagation();
    button?.click();
    if (way) {
      const stride = event.shiftKey ? shorter / pitch / 2 : 1;
      pin(tileOf(pinned < 0 ? placeAt(middle) : middleOf(pinned).map((line, i) => line + way[i] * stride)));
    }
  };

  return {
    size, pin,

    /** @param {MapMoment} next */
    show(next) {
      moment = next;
      if (next.look !== undefined && next.look !== lookText()) { look = next.look ? next.look.split(",").map(Number) : undefined; }
      if (canvas.clientWidth || side && size <= EAGER_SIZE) { needHeights(); }
      fall.disabled = !next.go;
      applyChanges();
      paint();
    }
  };
}
