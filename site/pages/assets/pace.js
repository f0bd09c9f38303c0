// Decides which positions are played, and how long each part of their motion takes.

/* global viewer, theme */
/* exported newPace */

/** @param {Film} film @param {Recording} recording @param {Stage} stage @param {(position: number) => Scene} sceneOf */
function newPace(film, recording, stage, sceneOf) {
  "use strict";

  const BEAT = 0.7, GLIDE = 0.6, SHOW = 60; // seconds: for an unhurried beat, for an approach, and for all the highlights
  const LINE = 4, FALL = 2.4; // seconds: for all the approaches of a variation, and for each of its falls
  const TRAVEL = 0.65, FADE = 0.25; // beats
  const FULL_MOTION = 0.5, ANY_MOTION = 0.2; // the seconds that a step needs for each

  const { calm } = theme, { state, stop } = viewer, final = viewer.count + 1;
  const collapses = recording.own.changes.flatMap((change, before) => change.length > 2 ? before + 1 : []);

  /** @type {(seconds: number, motion?: Parameters<Stage["play"]>[2]) => Promise<void>} It is of the present position. */
  const play = (seconds, motion) => stage.play(sceneOf(state.position), seconds, motion);

  /** reach goes to a position once it has been made. It returns its beats, and whether the view must travel there. @param {number} position */
  async function reach(position) {
    while (!film.has(position)) { await stage.during(0.05); }
    const cue = film.cue(state.position = position);
    return { beats: cue.beats, far: stage.moves(cue) };
  }

  /** shot takes exactly so long. The less time there is, the simpler the motion. @param {number} position @param {number} seconds */
  async function shot(position, seconds, falls = true) {
    const { beats, far } = await reach(position);
    if (calm.matches || seconds < (beats ? ANY_MOTION : FULL_MOTION)) { return play(seconds); }
    if (seconds < FULL_MOTION) { return play(seconds, { from: 0, to: beats }); }
    if (!beats) {
      await play(0.3, { arrives: true });
      return play(seconds - 0.3);
    }
    const arrival = far ? TRAVEL : FADE, begun = far ? 0 : FADE, total = arrival + beats - begun, beat = Math.min(BEAT, seconds / total);
    await play(arrival * beat, { arrives: true, from: 0, to: begun });
    await play((1 - begun) * beat, { from: begun, to: 1 });
    if (falls) {
      await play(seconds - total * beat, { from: 1 });
      await play((beats - 1) * beat, { from: 1, to: beats });
    }
  }

  /** outset is the rest of the paused position: if that is a collapse, its towers have yet to fall. */
  function outset(seconds = BEAT) {
    const to = film.cue(state.position).beats;
    return to > 1 && !calm.matches ? play(seconds, { from: 1, to }) : play(Math.min(0.3, seconds));
  }

  return {
    /** step is one move on, by hand. It ends before anything falls, as the picture does. */
    step: () => shot(state.position, 0.4 * Math.max(1.25, film.cue(state.position).beats), false),

    async play() {
      await outset(Math.min(BEAT, viewer.seconds() / 2));
      while (state.position < stop) {
        const stops = state.step === "collapse" ? collapses : recording.mistakes;
        const next = state.step === "move" ? state.position + 1 : stops.find(at => at > state.position);
        await shot(Math.min(stop, next ?? stop), viewer.seconds());
      }
      await shot(final, FULL_MOTION);
    },

    /** variation plays to its end. Like the highlights, it hurries to each fall. @param {number[]} span its first and last position */
    async variation([first, last]) {
      await (state.position === first ? play(BEAT) : outset());
      while (state.position < last) {
        const { beats, far } = await reach(state.position + 1);
        await shot(state.position, beats > 1 ? FALL : far ? 1 : Math.min(GLIDE, LINE / (last - first)));
      }
    },

    /** highlights glides through each approach still to come, and plays each fall in full. */
    async highlights() {
      const from = state.position, fall = Math.min(4, SHOW / recording.highlights.length - GLIDE);
      await outset();
      for (const moves of recording.highlights) {
        for (const k of moves.filter(at => at > from)) {
          if (k === moves.at(-1)) {
            await shot(k, fall);
          } else if (!calm.matches) {
            const { far } = await reach(k);
            await play(far ? TRAVEL * BEAT : Math.min(0.15, GLIDE / moves.length), { arrives: far });
          }
        }
      }
      await shot(final, FULL_MOTION);
    }
  };
}
