// What the app adds to a replay's pages: scenes as they are needed, taking over, figures, one file and the folder.

/* global byId, call, complain, reveal, saveFile, say, showProgress, trolls, viewer, work */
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

  /** @param {number} position */
  function takeOver(position) {
    work.run(say("start.opening"), "play", { moment: { replay, position } }, trolls.place.go);
  }

  byId("try").onclick = () => takeOver(pause());
  for (const button of document.querySelectorAll("[data-try]")) {
    button.addEventListener("click", () => {
      takeOver(Number(button.getAttribute("data-try")));
      byId("tools").scrollIntoView({ block: "nearest" });
    });
  }
  byId("one-file").onclick = byId("shared-file").onclick = () => {
    work.run(say("save.packing"), "oneFile", replay, file => saveFile(file.name, file.text));
  };

  // Only trolls.html has this button. Its address is the link, wherever one would work for someone else.
  byId("share")?.addEventListener("click", () => {
    const obstacle = location.protocol === "file:" ? say("link.on.disk") : byId("share").dataset.fits === "false" && say("link.too.large");
    pause();
    byId("shared-note").textContent = obstacle || "";
    byId("shared-link").textContent = location.href;
    reveal("shared-link", !obstacle);
    reveal("shared-file", obstacle);
    reveal("shared", true);
    byId("shared").scrollIntoView({ block: "nearest" });
    if (!obstacle) {
      navigator.clipboard?.writeText(location.href).then(() => {
        byId("shared-note").textContent = say("link.copied");
      }, () => {}); // it is on the page too
    }
  });

  // The folder.

  /** @param {Api.FolderNote} note */
  function showFolder({ text, path }) {
    byId("folder-text").textContent = text;
    byId("folder-path").textContent = path;
    reveal("folder-open", path);
  }

  /** followFolder has the folder written or stopped, and shows it until that is done. @param {boolean} stop */
  async function followFolder(stop) {
    showFolder({ text: "", path: "" });
    reveal("folder-work", true);
    await call("folder", { replay, stop }, undefined, showProgress(byId("folder-done"))).then(showFolder, complain);
    reveal("folder-work", false);
  }

  byId("folder-write")?.addEventListener("click", () => followFolder(false));
  byId("folder-cancel").onclick = () => followFolder(true);
  byId("folder-open").onclick = () => work.run(say("start.opening"), "openFolder", replay, () => {});
  if (!byId("folder-work").hidden) {
    followFolder(false);
  }

  // On a phone the tools are below the picture, and they are where the menu's work shows.
  for (const id of ["one-file", "folder-write", "share"]) {
    byId(id)?.addEventListener("click", () => setTimeout(() => byId("tools").scrollIntoView({ block: "nearest" })));
  }

  // A figure.

  let position = -1;

  /** @type {(preview: boolean, done: (file: Api.FigureFile, content: Uint8Array<ArrayBuffer>) => void) => void} */
  function draw(preview, done) {
    const order = { replay, position, view: view.value, format: format.value, width: width.value, preview };
    work.run(say("figure.drawing"), "figure", order, file => {
      done(file, Uint8Array.from(atob(file.content), letter => letter.charCodeAt(0)));
    });
  }

  function showFigure() {
    const gif = format.options[format.length - 1], picture = /** @type {HTMLImageElement} */ (byId("figure-preview"));
    gif.disabled = view.selectedOptions[0].dataset.animated !== "true";
    if (gif.disabled && gif.selected) {
      format.selectedIndex = 0;
    }
    width.disabled = gif.selected;
    dialog.setAttribute("aria-busy", "true");
    draw(true, ({ command, warnings }, content) => {
      URL.revokeObjectURL(picture.src);
      picture.src = URL.createObjectURL(new Blob([content]));
      byId("figure-command").textContent = command;
      byId("figure-warnings").textContent = warnings?.join(". ") ?? "";
      dialog.setAttribute("aria-busy", "false");
    });
  }

  byId("show-figure").onclick = () => {
    position = pause();
    if (document.querySelector(".now.mistake, .now.variation, .mistakes")) {
      view.value = "mistake";
    }
    byId("figure-work").append(byId("work"), byId("fault"));
    dialog.showModal();
    showFigure();
  };
  dialog.onchange = showFigure;
  dialog.onkeydown = event => event.stopPropagation(); // the viewer's keys are not for here
  dialog.onclose = () => {
    work.stop();
    complain();
    byId("tools").append(byId("work"), byId("fault"));
  };
  byId("figure-save").onclick = () => draw(false, ({ name }, content) => saveFile(name, content));
  byId("figure-close").onclick = () => dialog.close();
}
