// Decides which positions are played, and how long each part of their motion takes.
//
// A shot is {position, parts}. A part is {seconds, from, to}, which runs the
// scene's motion between two beats; with no beats it holds the still picture.
// A part that "arrives" also fades in from the picture before, or travels from it.

window.trolls.newTimeline = function (reel, game) {
  "use strict";

  const TRAVEL = 0.45, BEAT = 0.7, FADE = 0.25; // in seconds, at a move a second
  const FULL_MOTION = 2, ANY_MOTION = 5; // in moves a second
  const GLIDE = 0.6, SHOW = 60; // in seconds

  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const final = game.count + 1;

  const still = (position, seconds) => ({ position, parts: [{ seconds }] });

  // motion plays a position with each beat taking so many seconds, and rests for some more.
  function motion(position, beat, travels, rest = 0) {
    const beats = reel.cues[position].beats, pace = beat / BEAT;
    const parts = [{ seconds: (travels ? TRAVEL : FADE * BEAT) * pace, arrives: true, from: 0, to: travels ? 0 : FADE }];
    if (!beats) { return { position, parts: [{ seconds: TRAVEL * pace, arrives: true }, { seconds: rest }] }; }
    parts.push({ seconds: (1 - parts[0].to) * beat, from: parts[0].to, to: 1 }, { seconds: rest, from: 1, to: 1 });
    if (beats > 1) { parts.push({ seconds: (beats - 1) * beat, from: 1, to: beats }); }
    return { position, parts };
  }

  // The faster the play, the simpler a move: first a fall loses its extra time, then all motion goes.
  function atSpeed(position, travels) {
    const seconds = window.trolls.settings.speed ? 1 / window.trolls.settings.speed : game.delay;
    if (calm.matches || seconds < 1 / ANY_MOTION) { return still(position, seconds); }
    if (seconds < 1 / FULL_MOTION) {
      const beats = reel.cues[position].beats;
      return beats ? { position, parts: [{ seconds, from: 0, to: beats }] } : still(position, seconds);
    }
    const beat = BEAT * Math.min(1, seconds), falls = reel.cues[position].beats > 1;
    return motion(position, beat, travels, falls ? Math.max(0, seconds - 1) : seconds - beat);
  }

  const ending = () => calm.matches ? still(final, 0) : motion(final, BEAT, true);

  return {
    // step is one move forwards by hand. It ends before anything falls, as the picture does.
    step(position, travels) {
      if (calm.matches) { return [].values(); }
      const shot = motion(position, BEAT / 2, travels);
      return [{ position, parts: shot.parts.slice(0, 2) }].values();
    },

    // play goes on from a position. If that is a collapse, its towers have yet to fall.
    * play(from, travels) {
      const first = atSpeed(from, false), fall = first.parts.filter(part => part.from >= 1);
      yield reel.cues[from].beats > 1 && fall.length ? { position: from, parts: fall.slice(-1) } : still(from, Math.min(0.3, 1 / window.trolls.settings.speed));
      for (let k = from; k < game.stop;) {
        k = window.trolls.settings.collapses ? game.collapses.find(at => at > k) || game.stop : k + 1;
        yield atSpeed(k, travels(k));
      }
      yield ending();
    },

    // highlights glides through each approach, and plays each fall in full.
    * highlights(travels) {
      const each = GLIDE + TRAVEL + 3 * BEAT, pace = Math.min(1.4, SHOW / (each * game.highlights.length || 1));
      yield still(0, 1);
      for (const moves of game.highlights) {
        const approach = moves.slice(0, -1), at = moves[moves.length - 1];
        if (calm.matches) {
          yield still(at, each * pace);
          continue;
        }
        if (approach.length && travels(approach[0])) { yield { position: approach[0], parts: [{ seconds: TRAVEL * pace, arrives: true }] }; }
        for (const k of approach) { yield still(k, Math.min(0.15, GLIDE * pace / approach.length)); }
        yield motion(at, BEAT * pace, travels(at));
      }
      if (!game.highlights.length && !calm.matches) {
        for (let k = 1; k <= game.stop; k++) { yield still(k, Math.min(0.3, 10 / game.stop)); }
      }
      yield ending();
    }
  };
};
