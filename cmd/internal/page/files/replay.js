// What the app adds to a replay's pages: scenes as they are needed, taking over, figures, one file and the folder.

/* global byId, call, complain, fieldOf, onClick, reveal, saveFile, say, setText, showProgress, trolls, viewer, work */
"use strict";

if (trolls.capable) {
  const { replay = "" } = byId("tools").dataset, dialog = /** @type {HTMLDialogElement} */ (byId("figure"));
  const [view, format, width] = ["view", "format", "width"]
    .map(name => /** @type {HTMLSelectElement} */ (byId("figure-" + name)));

  Object.assign(window, {
    /** @param {number} part */
    fetchPart: part => call("part", { replay, part }).catch(failure => {
      complain(failure);
      throw failure;
    })
  });

  /** pause returns the position that the user is looking at. */
  function pause() {
    if (!byId("viewer")) {
      return -1;
    }
    // Until the player has loaded, viewer is the element or nothing.
    viewer?.pause?.();
    return viewer?.state?.position ?? Number(byId("viewer").dataset.position);
  }

  onClick("#try, [data-try]", button => {
    const position = Number(button.dataset.try ?? pause());
    work.run(say("start.opening"), "play", { moment: { replay, position } }, trolls.place.go);
  });
  onClick("#one-file, #shared-file", () => work.run(say("save.packing"), "oneFile", replay, file => saveFile(file.name, file.text)));

  // Only trolls.html has this button. Its address is the link, wherever one would work for someone else.
  onClick("#share", () => {
    const obstacle = location.protocol === "file:" ? say("link.on.disk") : byId("share").dataset.fits === "false" && say("link.too.large");
    pause();
    setText("shared-note", obstacle || "");
    setText("shared-link", location.href);
    reveal("shared-link", !obstacle);
    reveal("shared-file", obstacle);
    reveal("shared", true);
    if (!obstacle) {
      navigator.clipboard?.writeText(location.href).then(() => setText("shared-note", say("link.copied")), () => {}); // it is on the page too
    }
  });

  // The folder.

  /** followFolder has the folder written or stopped, and shows it until that is done. @param {boolean} stop */
  function followFolder(stop) {
    reveal("folder-work", true);
    call("folder", { replay, stop }, undefined, showProgress(byId("folder-done"))).then(({ text, path }) => {
      setText("folder-text", text);
      setText("folder-path", path);
      reveal("folder-open", path);
    }, complain).then(() => reveal("folder-work", false));
  }

  onClick("#folder-write", () => followFolder(false));
  onClick("#folder-cancel", () => followFolder(true));
  onClick("#folder-open", () => work.run(say("start.opening"), "openFolder", replay, () => {}));
  if (!byId("folder-work").hidden) {
    followFolder(false);
  }

  // The tools show how the work goes, and on a phone they are below the picture.
  onClick("#one-file, #folder-write, #share, [data-try]", () => byId("tools").scrollIntoView({ block: "nearest" }));

  // A figure.

  let position = -1;

  /** @type {(preview: boolean, done: (file: Api.FigureFile) => void) => void} */
  function draw(preview, done) {
    const order = { replay, position, view: view.value, format: format.value, width: width.value, preview };
    work.run(say("figure.drawing"), "figure", order, done);
  }

  function showFigure() {
    const gif = format.options[format.length - 1];
    gif.disabled = view.selectedOptions[0].dataset.animated !== "true";
    if (gif.disabled && gif.selected) {
      format.selectedIndex = 0;
    }
    width.disabled = gif.selected;
    dialog.setAttribute("aria-busy", "true");
    draw(true, ({ content, command, warnings }) => {
      fieldOf("figure-preview").src = "data:image/png;base64," + content; // A browser finds out if it is a GIF.
      setText("figure-command", command);
      setText("figure-warnings", warnings?.join(". ") ?? "");
      dialog.setAttribute("aria-busy", "false");
    });
  }

  onClick("#show-figure", () => {
    position = pause();
    if (document.querySelector(".now.mistake, .now.variation, .mistakes")) {
      view.value = "mistake";
    }
    byId("figure-work").append(byId("work"), byId("fault"));
    dialog.showModal();
    showFigure();
  });
  dialog.onchange = showFigure;
  dialog.onkeydown = event => event.stopPropagation(); // the viewer's keys are not for here
  dialog.onclose = () => {
    work.stop();
    complain();
    byId("tools").append(byId("work"), byId("fault"));
  };
  onClick("#figure-save", () => draw(false, ({ name, content }) => {
    saveFile(name, Uint8Array.from(atob(content), letter => letter.charCodeAt(0)));
  }));
  onClick("#figure-close", () => dialog.close());
}
