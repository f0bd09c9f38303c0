// Shows the scenes of a game in progress.

/* global byId, fromBase64, newStage, openReel, theme, towerAt, towersOf */
/* exported newBoard */
"use strict";

function newBoard() {
  const MOVE = 0.32, FALL = 0.52, FADE = 0.26; // seconds for a beat of each, and for a change of view

  const stage = newStage(byId("board"));
  /** @type {Scene} the position to play from */
  let scene;

  const rest = () => scene && stage.rest(scene);
  theme.watch(byId("board"), rest);

  /** @param {Scene | false} move the moves just made, if any */
  async function animate(move) {
    stage.stop();
    if (move) {
      await stage.play(move, MOVE, { from: 0.25, to: 1 });
      await stage.play(move, FALL * (move.beats - 1), { from: 1, to: move.beats });
    }
    if (move || stage.moves(scene)) { await stage.play(scene, FADE, { arrives: true }); }
    rest();
  }

  return {
    towerAt: stage.towerAt,
    plan: () => scene?.plan,

    /** @param {string} scenes */
    show(scenes) {
      const reel = openReel(fromBase64(scenes)), last = reel.cues.length - 1, isStill = !scene || theme.calm.matches;
      scene = reel.scene(last);
      if (isStill) { rest(); } else { animate(last > 0 && reel.scene(0)); }
    },

    /** hiddenTowers counts those in view whose top is behind another. */
    hiddenTowers: () => towersOf(scene.plan).filter(({ Row, Col, height, x, y, tall }) => {
      const seen = towerAt(scene.plan, x, y - tall);
      return height && (seen?.Row !== Row || seen.Col !== Col);
    }).length
  };
}
