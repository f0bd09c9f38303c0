// The player's positions, in parts. A file has them all in one; beside a program, each part is made when it is needed.

/* global fromBase64, openReel */
/* exported openFilm */

/**
 * @typedef {object} Recording what scenes.js holds
 * @property {string} name
 * @property {Branch} own the play
 * @property {Branch[]} branches the lines of the variations, which take them in turn
 * @property {string} map the HTML of its large view
 * @property {number[]} mistakes the positions at which they start
 * @property {number[][]} highlights for each, some moves of its approach, and the fall
 * @property {number[][]} variations the first and the last position of each
 * @property {string[]} slots the ids of the parts of the page that change with the position
 * @property {number[]} starts the first position of each part, and then the number of positions
 * @property {PackedPart} [whole] the only part. Without it, the page must have a function fetchPart
 */
/**
 * @typedef {object} PackedPart both are deflated
 * @property {string} scenes a reel
 * @property {string} fillings for each slot, its HTML at each position, with a zero byte after it
 */
/** @typedef {{reel: Reel, first: number, length: number, fillings: string[]}} OpenPart */
/** @typedef {ReturnType<typeof openFilm>} Film */

/** @param {Recording} recording @param {() => void} lost hears of a part that could not be had */
function openFilm(recording, lost) {
  "use strict";

  const MOST_PARTS = 24;

  const { starts, whole } = recording;
  /** @type {Map<number, OpenPart>} the least recently used first */
  const ready = new Map();
  /** @type {Map<number, Promise<OpenPart>>} */
  const asked = new Map();
  let ahead = -1; // the last part that was asked for before it was needed

  /** @param {string} base64 */
  const inflate = base64 => new Response(new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("deflate")));

  /** @param {number} n */
  async function open(n) {
    /** @type {PackedPart} */
    const packed = whole ?? await Reflect.get(window, "fetchPart")(n);
    const reel = openReel(new Uint8Array(await inflate(packed.scenes).arrayBuffer())), fillings = await inflate(packed.fillings).text();
    const part = { reel, first: starts[n], length: starts[n + 1] - starts[n], fillings: fillings.split("\0") };
    ready.set(n, part);
    [...ready.keys()].slice(0, -MOST_PARTS).forEach(old => ready.delete(old));
    return part;
  }

  /** @param {number} n */
  function load(n) {
    let part = asked.get(n);
    if (!part) {
      asked.set(n, part = open(n).finally(() => asked.delete(n)));
      part.catch(lost);
    }
    return part;
  }

  const numberOf = (/** @type {number} */ k) => starts.findIndex(first => first > k) - 1;

  /** partOf is for a position that the film has. @param {number} k */
  function partOf(k) {
    const n = numberOf(k), part = /** @type {OpenPart} */ (ready.get(n));
    ready.delete(n);
    ready.set(n, part);
    if (n + 1 !== ahead && n + 2 < starts.length && !ready.has(n + 1) && 2 * (k - part.first) >= part.length - 1) { load(ahead = n + 1); }
    return part;
  }

  return {
    length: starts[starts.length - 1],

    /** has asks for a position if it is not there. @param {number} k */
    has: k => ready.has(numberOf(k)) || !load(numberOf(k)),

    /** need resolves to a position's reel. @param {number} k */
    need: async k => (ready.get(numberOf(k)) ?? await load(numberOf(k))).reel,

    reel: (/** @type {number} */ k) => partOf(k).reel,
    scene: (/** @type {number} */ k) => partOf(k).reel.scene(k - partOf(k).first),
    cue: (/** @type {number} */ k) => partOf(k).reel.cues[k - partOf(k).first],

    /** @param {number} k @param {number} slot */
    filling(k, slot) {
      const { first, length, fillings } = partOf(k);
      return fillings[slot * length + k - first];
    }
  };
}
