// Plays the start page's short game, over and over.

/* global byId, fromBase64, newStage, openReel, say, theme */
"use strict";

if (Reflect.get(window, "startScenes")) { // They are missing if the app has stopped.
  const BEAT = 0.75, GLOW = 0.9, FADE = 0.35; // seconds

  const stage = newStage(byId("motion")), button = byId("halt"), reel = openReel(fromBase64(Reflect.get(window, "startScenes")));
  let playing = !theme.calm.matches;
  let k = Math.max(0, reel.cues.findIndex(cue => cue.beats > 1)); // It opens on a collapse.

  /** Each round starts from a still picture: the fall, the fade to the next scene, and its move. */
  async function restart() {
    let scene = reel.scene(k);
    stage.rest(scene);
    button.textContent = playing ? say("pause") : say("play");
    while (playing) {
      const falls = Math.max(0, scene.beats - 1);
      await stage.during(falls ? GLOW : FADE);
      await stage.play(scene, BEAT * falls, { from: 1, to: scene.beats });
      k = (k + 1) % reel.cues.length;
      scene = reel.scene(k);
      const from = scene.beats ? 0 : undefined;
      await stage.play(scene, FADE, { from, arrives: true });
      await stage.play(scene, BEAT, { from, to: Math.min(1, scene.beats) });
    }
  }

  button.onclick = () => {
    playing = !playing;
    restart();
  };
  theme.watch(byId("motion"), restart);
}
