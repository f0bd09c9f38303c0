// The start page: its links, the files that are brought to it, and the puzzles so far.

/* global byId, call, complain, copyFiles, fieldOf, offerFiles, onDrop, say, showPuzzles, textFile */
/* global onClick, trolls, work, setText */
"use strict";

{
  const { place } = trolls, invitation = byId("wanted").textContent;
  /** @type {File[]} The half of a review that was brought first. It goes with whatever is brought next. */
  let held = [];
  /** @type {File[]} The last that were sent. They go again if more come before the answer. */
  let files = [];

  // A link's replay takes its place in the history, so that Back does not lead into it again.
  function follow() {
    const link = place.hash().slice(1);
    if (link) {
      work.run(say("start.opening"), "watch", { link }, url => place.go(url, "same"));
    }
  }

  /** @type {(chosen: File[], as: Api.Delivery["as"], review?: boolean) => void} */
  function bring(chosen, as, review) {
    copyFiles(chosen).then(fresh => {
      const earlier = byId("work").hidden ? held : files;
      const isBroughtAgain = fresh.length > 1 && fresh.some(file => file.name === earlier[0]?.name);
      files = isBroughtAgain ? fresh : [...earlier, ...fresh];
      work.run(say("start.opening"), "bring", { files, as, review }, ({ url, text }) => {
        if (url) {
          place.go(url);
        }
        held = url ? [] : files;
        setText("wanted", text || invitation);
        byId("drop").classList.toggle("begun", !url);
        byId("drop").scrollIntoView({ block: "nearest" });
      });
    }, complain);
  }

  /** @param {Api.Course} course */
  function showCourse({ puzzles, next, text, go }) {
    showPuzzles(puzzles, next.url);
    setText("course", text);
    setText("go-on", go);
  }

  // The game in motion comes last, so that the page does not wait for it.
  async function loadMotion() {
    const scenes = `/pictures/${document.documentElement.lang}-motion.js`;
    for (const script of ["/assets/reel.js", "/assets/painter.js", "/assets/stage.js", scenes, "/page/motion.js"]) {
      await new Promise(loaded => place.load(script, () => loaded(script)));
    }
  }

  offerFiles("board-file", chosen => bring(chosen, "board"));
  offerFiles("review-files", chosen => bring(chosen, "", true));
  onDrop("review-card", (dropped, onCard) => bring(dropped, "", onCard));
  onClick("#random", () => {
    const seed = 1 + Math.floor(Math.random() * 9999), kind = ["uniform", "hills", "spikes"][seed % 3];
    place.go(`#kind=${kind}&size=12&moves=60&high=40&seed=${seed}`);
  });
  document.onpaste = event => {
    const copied = [...event.clipboardData?.files ?? []], text = event.clipboardData?.getData("text") ?? "";
    event.preventDefault();
    if (copied.length || text) {
      bring(copied.length ? copied : [textFile(text)], "", true);
    }
  };
  byId("paste").oninput = () => { // a phone's keyboard pastes with no event of its own
    const box = fieldOf("paste");
    if (/\S\s+\S/.test(box.value)) {
      bring([textFile(box.value)], "", true);
    }
    box.value = "";
  };

  addEventListener("hashchange", follow);
  // After a failure or Cancel the address still has the link, so a second click would change nothing.
  byId("start").onclick = event => {
    const target = /** @type {Element} */ (event.target);
    if (target.id !== "fault") {
      complain(); // A failure lies over the page, until the user turns to something else.
    }
    if (target.closest("a")?.hash === place.hash()) {
      follow();
    }
  };
  follow();
  call("puzzles", {}).then(showCourse, complain);
  loadMotion();
}
