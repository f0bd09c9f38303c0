// Unpacks scenes. draw/reel.go and draw/internal/paint/reel.go describe the format.

/* exported fromBase64, openReel, towersOf, towerAt */

/** @typedef {number[]} Box left, top, right, bottom */
/** @typedef {{bounds: Box, inks: {path: string, colour: string, alpha: number, width?: number, dash?: number}[], sprites?: Record<number, Sprite[]>}} Piece Its sprites are by scale and phase. */
/** @typedef {{X: number, Y: number, Lift: number, Fade: number, Growth: number, Turn: number}} Pose */
/** @typedef {{Passing: boolean, Keys: (Pose & {Time: number})[]}} Track */
/** @typedef {{pieces: Piece[], fills?: string[], track?: Track, cropped?: boolean}} Kind each list is light, then dark */
/** @typedef {{kind: Kind, thirds: number, y: number, width: number, height: number, toX: number, toY: number}} Item */
/** @typedef {Record<"corner" | "foot" | "pitch" | "top" | "rise" | "heights", number[]> & {span: number, cuts: Record<number, number>}} Plan */
/** @typedef {{stage: number, move: number, beats: number, origin: number[], focus: Box, plan: Plan}} Cue */
/** @typedef {Cue & {items: Item[], stageBox: Box}} Scene */
/** @typedef {ReturnType<typeof openReel>} Reel */

/**
 * @typedef {Record<"frame" | "stage", Box> & {
 *   keyEvery: number, cues: Cue[], insets: Record<string, number>, streams: number[],
 *   paths: string[], pieces: Piece[], tracks: Track[] | null, starts: number[][],
 *   kinds: {pieces: number[], fills?: string[], track: number, cropped?: boolean}[]
 * }} ReelHead
 */

/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) { bytes[i] = text.charCodeAt(i); }
  return bytes;
}

/** @type {Map<string, Piece>} A page's reels share their pieces, and so their sprites. */
const knownPieces = new Map();

/** @param {Uint8Array} bytes */
function openReel(bytes) {
  "use strict";

  const MOST_PIECES = 6000;
  if (knownPieces.size > MOST_PIECES) { knownPieces.clear(); }

  const headEnd = 4 + new DataView(bytes.buffer).getUint32(0, true);
  /** @type {ReelHead} */
  const head = JSON.parse(new TextDecoder().decode(bytes.subarray(4, headEnd)));
  const pieces = head.pieces.map(piece => {
    piece.inks.forEach(ink => { ink.path = head.paths[Number(ink.path)]; });
    const name = JSON.stringify(piece);
    if (!knownPieces.has(name)) { knownPieces.set(name, piece); }
    return knownPieces.get(name) ?? piece;
  });
  /** @type {Kind[]} */
  const kinds = head.kinds.map(kind => ({ ...kind, pieces: kind.pieces.map(n => pieces[n]), track: head.tracks?.[kind.track] }));

  const [RUNS, KINDS, XS, YS, SIZES, TOS] = head.streams.keys();
  const bases = head.streams.map((_, i) => head.streams.slice(0, i).reduce((a, b) => a + b, headEnd));

  // Only one group of scenes is ever unpacked, so a long game takes little more memory than a short one.
  // Each scene keeps where it ends, since Firefox may stop a script halfway at Back, and later revive the page.
  let group = { index: -1, scenes: /** @type {{items: Item[], ends: number[]}[]} */ ([]) };
  let cursors = bases;

  /** @param {number} stream */
  function next(stream) {
    let value = 0, shift = 0, byte;
    do {
      byte = bytes[cursors[stream]++];
      value |= (byte & 127) << shift;
      shift += 7;
    } while (byte > 127);
    return (value >>> 1) ^ -(value & 1);
  }

  /** @param {Item | undefined} last @returns {Item} */
  function readItem(last) {
    const kind = kinds[next(KINDS)];
    return {
      kind, thirds: (last?.thirds ?? 0) + next(XS), y: (last?.y ?? 0) - (last?.kind.cropped ? last.height : 0) + next(YS),
      width: kind.fills ? next(SIZES) : 0, height: kind.fills || kind.cropped ? next(SIZES) : 0,
      toX: kind.track ? next(TOS) : 0, toY: kind.track ? next(TOS) : 0
    };
  }

  /** @param {Item[]} before */
  function readItems(before) {
    /** @type {Item[]} */
    const items = [];
    for (let length = next(RUNS), expected = 0; items.length < length;) {
      const fresh = next(RUNS), copied = next(RUNS), from = expected + next(RUNS);
      for (let i = 0; i < fresh; i++) { items.push(readItem(items[items.length - 1])); }
      for (let i = 0; i < copied; i++) { items.push(before[from + i]); }
      expected = from + copied;
    }
    return items;
  }

  /** @param {number} k @returns {Scene} */
  function scene(k) {
    const index = Math.floor(k / head.keyEvery), place = k % head.keyEvery;
    if (index !== group.index) { group = { index, scenes: [] }; }
    while (group.scenes.length <= place) {
      const last = group.scenes.at(-1);
      cursors = last?.ends.slice() ?? head.starts[index].map((offset, i) => bases[i] + offset);
      group.scenes.push({ items: readItems(last?.items ?? []), ends: cursors });
    }
    return { items: group.scenes[place].items, stageBox: head.stage, ...head.cues[k] };
  }

  return { ...head, scene, inset: (/** @type {string} */ name) => name in head.insets ? scene(head.insets[name]) : undefined };
}

/** towersOf lists a plan's tiles, the nearest first. A tower's foot is at x and y, and its top is `tall` above that. @param {Plan} plan */
function towersOf({ corner, span, foot, pitch, rise, heights, cuts }) {
  const side = Math.sqrt(heights.length);
  return heights.map((height, i) => {
    const row = Math.floor(i / side), col = i % side;
    return {
      Row: corner[0] + row * span, Col: corner[1] + col * span, height, span,
      x: foot[0] + (col - row) * pitch[0], y: foot[1] + (col + row) * pitch[1], tall: cuts[i] ?? rise[0] + rise[1] * height
    };
  }).reverse();
}

/** towerAt returns the tower, or else the bare tile, that is seen at a point of a scene. @param {Plan} plan @param {number} x @param {number} y */
function towerAt(plan, x, y) {
  const towers = towersOf(plan);
  /** within tests the outline of a diamond that slides up from a tile. @type {(foot: {x: number, y: number}, half: number[], tall: number) => boolean} */
  const within = (foot, half, tall) => Math.abs(x - foot.x) / half[0] + Math.max(0, y - foot.y, foot.y - y - tall) / half[1] <= 1;
  return towers.find(tower => tower.height && within(tower, plan.top, tower.tall)) ?? towers.find(tower => within(tower, plan.pitch, 0));
}
