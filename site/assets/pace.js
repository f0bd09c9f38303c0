// Decides which positions are played, and how long each part of their motion takes.

/* global viewer */
/* exported newPace */

/**
 * @typedef {object} Part runs a scene's motion between two beats; with none, it holds the still picture
 * @property {number} seconds
 * @property {number} [from]
 * @property {number} [to]
 * @property {boolean} [arrives] it also fades in from the picture before, or travels from it
 * @property {boolean} [waits] it leaves the picture as it is
 */
/** @typedef {{position: number, parts: Part[]}} Shot */

/** @param {Film} film @param {Recording} recording @param {(position: number) => boolean} travels */
function newPace(film, recording, travels) {
  "use strict";

  const BEAT = 0.7, GLIDE = 0.6, SHOW = 60; // seconds: for an unhurried beat, for an approach, and for all the highlights
  const LINE = 4, FALL = 2.4; // seconds: for all the approaches of a variation, and for each of its falls
  const TRAVEL = 0.65, FADE = 0.25; // beats
  const FULL_MOTION = 0.5, ANY_MOTION = 0.2; // the seconds that a step needs for each

  const calm = matchMedia("(prefers-reduced-motion: reduce)"), final = viewer.count + 1;
  const collapses = recording.own.changes.flatMap(([, , fallen], before) => fallen === undefined ? [] : before + 1);

  /** @type {(position: number, seconds: number) => Shot} */
  const still = (position, seconds) => ({ position, parts: [{ seconds }] });

  /** reach waits until a position has been made. @param {number} position @returns {Generator<Shot, void>} */
  function* reach(position) {
    while (!film.has(position)) { yield { position: viewer.state.position, parts: [{ seconds: 0.05, waits: true }] }; }
  }

  /** shot takes exactly so long. The less time there is, the simpler the motion. @type {typeof still} */
  function shot(position, seconds) {
    const beats = film.cue(position).beats, far = travels(position);
    if (calm.matches || seconds < ANY_MOTION || !beats && seconds < FULL_MOTION) { return still(position, seconds); }
    if (!beats) { return { position, parts: [{ seconds: 0.3, arrives: true }, { seconds: seconds - 0.3 }] }; }
    if (seconds < FULL_MOTION) { return { position, parts: [{ seconds, from: 0, to: beats }] }; }
    const arrival = far ? TRAVEL : FADE, begun = far ? 0 : FADE, total = arrival + beats - begun, beat = Math.min(BEAT, seconds / total);
    return { position, parts: [
      { seconds: arrival * beat, arrives: true, from: 0, to: begun }, { seconds: (1 - begun) * beat, from: begun, to: 1 },
      { seconds: seconds - total * beat, from: 1, to: 1 }, { seconds: (beats - 1) * beat, from: 1, to: beats }
    ] };
  }

  /** outset is the rest of a paused position: if that is a collapse, its towers have yet to fall. @type {typeof still} */
  function outset(position, seconds) {
    const to = film.cue(position).beats;
    return to > 1 && !calm.matches ? { position, parts: [{ seconds, from: 1, to }] } : still(position, Math.min(0.3, seconds));
  }

  return {
    /** step is one move on, by hand. It ends before anything falls, as the picture does. @param {number} position */
    * step(position) {
      if (!calm.matches) { yield { position, parts: shot(position, 0.4 * Math.max(1.25, film.cue(position).beats)).parts.slice(0, 2) }; }
    },

    /** @param {number} k */
    * play(k) {
      for (yield outset(k, Math.min(BEAT, viewer.seconds() / 2)); k < viewer.stop;) {
        const from = k, stops = viewer.state.step === "collapse" ? collapses : recording.mistakes;
        k = Math.min(viewer.stop, viewer.state.step === "move" ? k + 1 : stops.find(at => at > from) ?? viewer.stop);
        yield* reach(k);
        yield shot(k, viewer.seconds());
      }
      yield* reach(final);
      yield shot(final, FULL_MOTION);
    },

    /** variation plays to its end. Like the highlights, it hurries to each fall. @param {number} from */
    * variation(from) {
      const [first, last] = recording.variations.find(([, end]) => from <= end) ?? [from, from];
      yield from === first ? still(from, BEAT) : outset(from, BEAT);
      for (let k = from + 1; k <= last; k++) {
        yield shot(k, film.cue(k).beats > 1 ? FALL : travels(k) ? 1 : Math.min(GLIDE, LINE / (last - first)));
      }
    },

    /** highlights glides through each approach still to come, and plays each fall in full. @param {number} from */
    * highlights(from) {
      const fall = Math.min(4, SHOW / recording.highlights.length - GLIDE);
      yield outset(from, BEAT);
      for (const moves of recording.highlights.filter(all => all[all.length - 1] > from)) {
        for (const k of calm.matches ? [] : moves.slice(0, -1).filter(at => at > from)) {
          yield* reach(k);
          yield travels(k) ? { position: k, parts: [{ seconds: TRAVEL * BEAT, arrives: true }] } : still(k, Math.min(0.15, GLIDE / moves.length));
        }
        yield* reach(moves[moves.length - 1]);
        yield shot(moves[moves.length - 1], fall);
      }
      yield* reach(final);
      yield shot(final, FULL_MOTION);
    }
  };
}
