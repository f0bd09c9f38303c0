// The whole board from above: the viewer's large view and its side map, and the game's.
// It is given the heights at the start and what each move changed, and knows no rule.
//
// A tile is a number, row × size + column. A place is a row and a column with their fractions,
// and a point of a canvas is also down and then across.

/* global trolls, theme, fromBase64, newPen */
/* exported newMap, fillPhrase */
"use strict";

/** @typedef {{budget: number, low: number, high: number, bits: string}} PackedHeights what heights.js holds */
/** @typedef {number[]} Change a move's tile, its height before any fall, and the tiles that fell */
/** @typedef {{shared: number, changes: Change[]}} Branch a line of play that starts with so many moves of the replay's own */
/** @typedef {{dot: string, fill?: string, text?: string, edge?: string}} Mark From afar it is only a dot. */
/**
 * @typedef {object} MapMoment
 * @property {Change[]} changes of a whole line of play
 * @property {number} made how many of those moves are made
 * @property {number} settled how many have also had their falls, which may be one fewer
 * @property {Plan} plan of the stage, which the view follows
 * @property {number} [acting] the tile in play
 * @property {number[]} [hinted] tiles to point out
 * @property {number} [first] where a hint starts
 * @property {string} [look] the view that the address asks for; "" follows the play
 * @property {((move: number) => void) | false} [go] leads to a move of this line, if one can go there
 */

/** @type {(phrase: string | undefined, ...values: unknown[]) => string} */
const fillPhrase = (phrase = "", ...values) => phrase.replace(/\{(\d)\}/g, (_, n) => String(values[n - 1]));

/**
 * newMap brings templates/map.html to life, with the page's side map if it has one.
 * @param {object} host
 * @param {string} host.script the address of heights.js
 * @param {(look: string) => void} [host.looked] hears that the user has moved the view
 * @param {(tile: Api.Tile) => void} [host.choose] hears of a click on a tile. The keys are then the host's too.
 */
function newMap({ script, looked, choose }) {
  const AXIS = 26, USUAL_TILE = 36, LARGEST_TILE = 84, LEAST_FONT = 8, LEAST_DOT = 3, LEAST_FRAME = 12; // pixels
  const REACH = 8; // pixels: a pointer finds a dot so far off, and may slip so far in a tap
  const EAGER_SIZE = 200; // A larger board's heights are loaded only once the user turns to the map.
  // The colours are the pictures'. The first three are RGBA, and stone is a blend of the first two.
  const SLATE = [140, 161, 166, 255], SAND = [243, 225, 182, 255], GRASS = [190, 205, 145, 255];
  const INK = "#26231f", WHITE = "#fff", NAVY = "#14589c", PINE = "#0b6e52";
  /** @type {(colour: string) => Mark} */
  const solid = colour => ({ dot: colour, fill: colour, text: WHITE });
  const COMING = { dot: NAVY, edge: NAVY }, FALLING = solid("#b93c08"), FALLEN = { dot: "#f47a2a", fill: "#f8c9a6" };

  const { byId } = trolls, [readout, fall] = ["pointed", "map-fall"].map(byId);
  const [canvas, side] = /** @type {HTMLCanvasElement[]} */ (["map-large", "map-side"].map(byId)), size = Number(canvas.dataset.size);

  /** @type {(value: number, least: number, most: number) => number} */
  const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
  /** @type {(a: number[], b: number[]) => number} */
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const middleOf = (/** @type {number} */ tile) => [Math.floor(tile / size) + 0.5, tile % size + 0.5];
  const tileOf = (/** @type {number[]} */ place) => place.reduce((tile, line) => tile * size + Math.floor(clamp(line, 0, size - 1)), 0);

  // The board.

  /** @type {PackedHeights | undefined} */
  let packed;
  let start = new Uint32Array(), asked = false;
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

  /** unpack is the reverse of pages.HeightsScript. If that script has not run, the heights may be asked for again. */
  function unpack() {
    packed = Reflect.get(window, "packedHeights");
    asked = !!packed;
    if (!packed) { return paint(); }
    const depth = 32 - Math.clz32(packed.high), words = new DataView(fromBase64(packed.bits).buffer), image = new ImageData(size, size);
    start = new Uint32Array(size * size).map((_, tile) => (words.getUint32(tile * depth >> 3, true) >>> tile * depth % 8) % (1 << depth));
    image.data.set(image.data.map((_, i) => shade(start[i >> 2], i % 4)));
    ground.putImageData(image, 0, 0);
    paint();
  }

  function needHeights() {
    if (!asked) { unpack(); } // One file has them already.
    if (!asked) {
      asked = true;
      trolls.place.load(script, unpack);
    }
  }

  /** @param {MapMoment} of */
  function applyChanges({ changes, made, settled, acting, first }) {
    [changed, falls, marks].forEach(known => known.clear());
    changes.forEach(([tile, height, ...fallen], before) => {
      if (before < made) { changed.set(tile, height); }
      for (const each of fallen) {
        if (before < settled) { changed.set(each, 0); }
        if ((marks.get(each) ?? FALLEN) === FALLEN) {
          falls.set(each, before + 1);
          marks.set(each, before < settled ? FALLEN : before < made ? FALLING : COMING);
        }
      }
    });
    if (first !== undefined) { marks.set(first, solid(PINE)); }
    if (acting !== undefined && marks.get(acting) !== FALLING) { marks.set(acting, solid(NAVY)); }
  }

  // The view.

  /** @type {number[]} the place in its middle, and the tiles along its shorter side. It is empty while it follows the play. */
  let look = [];
  /** @type {ReturnType<typeof project>} */
  let large;
  let pinned = -1, told = -1; // the tile that was chosen, and the one in the readout, which may be under the mouse

  const lookText = () => look.map(Math.round).join();

  /** project fits a look to a canvas. A tile is then `pitch` pixels wide, and `extent` rows and columns are seen. @param {HTMLElement} on @param {number[]} wanted */
  function project(on, wanted, axis = 0) {
    const room = [on.clientHeight - axis, on.clientWidth - axis], shorter = Math.min(...room);
    const pitch = clamp(shorter / wanted[2], shorter / size, LARGEST_TILE), extent = room.map(length => Math.min(size, length / pitch));
    const middle = extent.map((lines, i) => clamp(wanted[i], lines / 2, size - lines / 2)), centre = room.map(length => axis + length / 2);
    return {
      pitch, extent, middle, centre, across: shorter / pitch,
      placeAt: (/** @type {number[]} */ point) => middle.map((line, i) => line + (point[i] - centre[i]) / pitch),
      sees: (/** @type {number[]} */ place) => middle.every((line, i) => Math.abs(place[i] - line) < extent[i] / 2)
    };
  }

  const viewOn = (/** @type {HTMLElement} */ on) => on === side ? project(side, [0, 0, size]) : large;

  /** With no place, the view follows the play again. @param {number[]} [place] */
  function lookAt(place, across = large.across) {
    look = place ? [...place, across].map(lines => clamp(lines, 0, size)) : [];
    looked?.(lookText());
    paint();
  }

  /** pull zooms by a factor, and brings the place that is at one point to another. @param {number} factor */
  function pull(factor, from = large.centre, to = from) {
    const { pitch, across } = project(canvas, [0, 0, large.across / factor], AXIS);
    lookAt(large.placeAt(from).map((line, i) => line + (large.centre[i] - to[i]) / pitch), across);
  }

  /** pin keeps a tile in the readout, and brings it into view. @param {number} tile */
  function pin(tile) {
    pinned = told = tile;
    if (canvas.clientWidth && !large.sees(middleOf(tile))) { lookAt(middleOf(tile)); } else { paint(); }
  }

  // Painting.

  /** @param {HTMLCanvasElement} on @param {{middle: number[], extent: number[]}} staged what the stage shows */
  function paintBoard(on, staged) {
    const { pitch, extent, middle, placeAt, sees } = viewOn(on), pen = /** @type {CanvasRenderingContext2D} */ (on.getContext("2d"));
    const fontSize = Math.min(22, 2 * pitch / (String(packed?.high).length + 2)), near = packed && on === canvas && fontSize >= LEAST_FONT;
    const [y, x] = placeAt([0, 0]);
    on.width = on.clientWidth * devicePixelRatio;
    on.height = on.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(-x * pitch, -y * pitch);
    Object.assign(pen, { font: "11px Go", textAlign: "center", textBaseline: "middle", imageSmoothingEnabled: pitch < 2 });

    /** boxOf returns the pixels round a place. @param {number[]} place @returns {[number, number, number, number]} */
    function boxOf([row, col], least = 0, gap = 0, lines = [1, 1]) {
      const [height, width] = lines.map(each => Math.max(least, each * pitch - gap));
      return [col * pitch - width / 2, row * pitch - height / 2, width, height];
    }

    /** trace starts a path with such a box, rounded. @type {(...box: Parameters<typeof boxOf>) => void} */
    function trace(...box) {
      pen.beginPath();
      pen.roundRect(...boxOf(...box), pitch / 9);
    }

    /** @param {string} colour */
    const using = (colour, lineWidth = 2.5) => Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth });

    /** frame stands out from any colour, and is never too small to find. @param {string} colour @param {number[]} place @param {number[]} [lines] */
    function frame(colour, place, lines) {
      trace(place, LEAST_FRAME, 3, lines);
      using(WHITE, 5).stroke();
      using(colour, 3).stroke();
    }

    // The axes number as many lines as have room. A side map has none, as they fall outside it.
    const seen = boxOf(middle, 0, 0, extent), [left, top] = seen, every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find(n => n * pitch >= AXIS) ?? 1000;
    using(theme.isDark() ? "#bdb7aa" : "#5c564b");
    for (let line = 0; line < size; line += every) {
      if (sees([middle[0], line + 0.5])) { pen.fillText(String(line), (line + 0.5) * pitch, top - 10); }
      if (sees([line + 0.5, middle[1]])) { pen.fillText(String(line), left - AXIS / 2, (line + 0.5) * pitch); }
    }
    pen.rect(...seen);
    pen.clip();

    if (near) {
      pen.font = fontSize + "px Go";
      const [[firstRow, lastRow], [firstCol, lastCol]] = middle.map((line, i) => [Math.max(0, Math.floor(line - extent[i] / 2)), line + extent[i] / 2]);
      for (let row = firstRow; row < lastRow; row++) {
        for (let col = firstCol; col < lastCol; col++) {
          const tile = row * size + col, { fill = colourOf(tile), text = INK, edge } = marks.get(tile) ?? {};
          trace(middleOf(tile), 0, edge ? 4 : 2);
          using(fill).fill();
          if (edge) { using(edge).stroke(); }
          using(text).fillText(String(heightOf(tile) || "·"), (col + 0.5) * pitch, (row + 0.53) * pitch);
        }
      }
    } else {
      using("#c7c2b0").fillRect(...seen);
      pen.drawImage(ground.canvas, 0, 0, size * pitch, size * pitch);
      changed.forEach((_, tile) => marks.has(tile) || using(colourOf(tile)).fillRect(...boxOf(middleOf(tile))));
      marks.forEach(({ dot }, tile) => using(dot).fillRect(...boxOf(middleOf(tile), LEAST_DOT)));
    }

    if (on === side) {
      frame(INK, staged.middle, staged.extent);
      return;
    }
    moment.hinted?.forEach(tile => frame(PINE, middleOf(tile)));
    if (!near && moment.acting !== undefined) { frame(NAVY, middleOf(moment.acting)); }
    if (pinned >= 0) { frame(INK, middleOf(pinned)); }
  }

  function paint() {
    if (!moment) { return; }
    const { corner, span, heights } = moment.plan, lines = span * Math.sqrt(heights.length), middle = corner.map(line => line + lines / 2);
    const usual = (Math.min(canvas.clientWidth, canvas.clientHeight) - AXIS) / USUAL_TILE;
    large = project(canvas, look.length ? look : [...middle, Math.max(lines, usual)], AXIS);
    for (const on of [canvas, side].filter(each => each?.clientWidth)) {
      paintBoard(on, canvas.clientWidth ? large : { middle, extent: [lines, lines] });
    }
    byId("map-follow").setAttribute("aria-pressed", String(!look.length));
    byId("map-rival").hidden = !moment.hinted;
    tell();
  }

  /** tell puts a tile's place and height in the readout, and when it falls. While that is seen, the heights are asked for unless they failed. */
  function tell(tile = told) {
    const words = /** @type {Record<string, string>} */ (readout.dataset), move = falls.get(told = tile);
    const text = !asked ? words.lost : tile < 0 ? "" : fillPhrase(words.tower, ...middleOf(tile).map(Math.floor), heightOf(tile) ?? "…");
    const when = move ? fillPhrase(move > moment.settled ? words.falls : words.fell, move) : "";
    if (readout.textContent + fall.textContent !== text + when) { // A screen reader would say the same again.
      readout.textContent = text;
      fall.textContent = when;
    }
    Object.assign(fall, { hidden: !move, disabled: !moment.go });
  }

  // The controls.

  /** @param {MouseEvent} event */
  const pointOf = event => [event.offsetY, event.offsetX];

  /** tileAt returns the dot that is within reach of a pointer, or else the tile under it, or -1. @param {HTMLElement} on @param {MouseEvent} event */
  function tileAt(on, event) {
    const { pitch, placeAt, sees } = viewOn(on), place = placeAt(pointOf(event));
    let found = sees(place) ? tileOf(place) : -1, least = REACH / pitch;
    for (const tile of marks.keys()) {
      const far = distance(middleOf(tile), place);
      if (far < least) { [found, least] = [tile, far]; }
    }
    return found;
  }

  /** @type {Map<number, number[]>} where each finger, or a pressed mouse, is */
  const fingers = new Map();
  let travel = 0; // since the first of them came down

  /** grip returns the point between the fingers, and how far apart they are. @returns {[number[], number]} */
  function grip() {
    const [a, b = a] = fingers.values();
    return [a.map((pixels, i) => (pixels + b[i]) / 2), distance(a, b)];
  }

  /** lookFromSide opens the large view at a point of the side map. @param {MouseEvent} event */
  function lookFromSide(event) {
    byId("above").click();
    lookAt(viewOn(side).placeAt(pointOf(event)));
  }

  for (const on of [canvas, side].filter(Boolean)) {
    theme.watch(on, () => moment && show(moment));
    on.onpointerenter = needHeights;
    on.onpointerleave = () => tell(pinned);
    on.onlostpointercapture = event => fingers.delete(event.pointerId);
    on.onpointerdown = event => {
      if (event.button) { return; }
      on.setPointerCapture(event.pointerId);
      travel = fingers.size ? Infinity : 0;
      fingers.set(event.pointerId, pointOf(event));
    };
    on.onpointermove = event => {
      if (!fingers.has(event.pointerId)) { return tell(tileAt(on, event)); }
      const [from, spread] = grip();
      fingers.set(event.pointerId, pointOf(event));
      const [to, nextSpread] = grip();
      travel += distance(from, to);
      if (travel <= REACH) { return; }
      if (on === side) { lookFromSide(event); } else { pull(nextSpread / spread || 1, from, to); }
    };
    on.onclick = event => {
      const tile = tileAt(on, event), [Row, Col] = middleOf(tile).map(Math.floor);
      if (travel > REACH || tile < 0) { return; }
      pinned = told = tile;
      paint();
      if (choose) {
        pull(1); // The stage will move to the tile, but the map must stay under the pointer.
        choose({ Row, Col });
      } else if (on === side) {
        if (canvas.clientWidth || fall.hidden) { lookFromSide(event); } else { fall.click(); }
      }
    };
  }

  canvas.onwheel = event => {
    event.preventDefault();
    pull(2 ** (-clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -150, 150) / 300), pointOf(event)); // A touchpad's pinch comes with Ctrl.
  };

  byId("map-in").onclick = () => pull(2);
  byId("map-out").onclick = () => pull(0.5);
  byId("map-fit").onclick = () => pull(0);
  byId("map-follow").onclick = () => look.length ? lookAt() : pull(1);
  fall.onclick = () => {
    const move = falls.get(told);
    if (move && moment.go) { moment.go(move); }
  };

  /** @type {Record<string, string>} the buttons that keys press */
  const KEYS = { "+": "map-in", "=": "map-in", "-": "map-out", 0: "map-fit", Enter: "map-fall" };
  /** @type {Record<string, number[]>} */
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  canvas.onkeydown = event => {
    const way = ARROWS[event.key], button = byId(KEYS[event.key]), stride = event.shiftKey ? large.across / 2 : 1;
    if (event.key === "Escape") { canvas.blur(); }
    if (choose || !way && !button || event.altKey || event.ctrlKey || event.metaKey) { return; }
    event.preventDefault();
    event.stopPropagation();
    const from = middleOf(pinned), isSeen = large.sees(from); // A zoom keeps that tile in view too.
    button?.click();
    if (way || isSeen) { pin(tileOf(isSeen ? from.map((line, i) => line + (way?.[i] ?? 0) * stride) : large.middle)); }
  };

  /** @param {MapMoment} next */
  function show({ look: wanted = lookText(), ...next }) {
    if (wanted !== lookText()) { look = wanted.match(/\d+/g)?.map(Number) ?? []; }
    applyChanges(moment = next);
    if (canvas.clientWidth || side && size <= EAGER_SIZE) { needHeights(); }
    paint();
  }

  return {
    size, pin, show,

    /** text returns the board in the contest's format. It is for one file, where the heights need no loading. */
    text() {
      needHeights();
      const rows = Array.from({ length: size }, (_, row) => start.subarray(row * size, (row + 1) * size).join(" "));
      return [packed?.budget, size, ...rows, ""].join("\n");
    }
  };
}
