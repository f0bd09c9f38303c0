// What the app adds to a replay's pages: scenes as they are needed, taking over, figures, one file and the folder.

/* global api, trolls, viewer, work */
(function () {
  "use strict";

  if (!trolls.capable) { return; }

  const FOLDER_PAUSE = 300; // ms between two looks at a folder that is being written
  const { byId } = trolls, words = /** @type {{replay: string, opening: string, packing: string}} */ (byId("tools").dataset), { replay } = words;
  const dialog = /** @type {HTMLDialogElement} */ (byId("figure"));
  const [view, format, width] = ["view", "format", "width"].map(name => /** @type {HTMLSelectElement} */ (byId("figure-" + name)));

  /** @param {Api.Failure} failure */
  const complain = failure => work.complain(failure.text);

  Object.assign(window, {
    /** @param {number} part */
    fetchPart: part => new Promise((resolve, reject) => api.call("part", { replay, part }, resolve, failure => reject(complain(failure))))
  });

  /** pause returns the position that the user is looking at. */
  function pause() {
    if (!byId("viewer")) { return -1; }
    if (viewer.state.playing) { byId("pause").click(); }
    return viewer.state.position;
  }

  /** @param {number} position */
  const takeOver = position => work.run(words.opening, "takeOver", { replay, position }, link => trolls.place.go(link.url));

  byId("try").addEventListener("click", () => takeOver(pause()));
  trolls.each("[data-try]", button => button.addEventListener("click", () => {
    takeOver(Number(button.dataset.try));
    byId("tools").scrollIntoView({ block: "nearest" });
  }));
  byId("one-file").addEventListener("click", () => work.run(words.packing, "oneFile", { replay }, file => api.save(file.name, file.text)));

  const share = byId("share"), { home } = trolls.place;
  if (share && home) {
    share.classList.remove("closed");
    share.addEventListener("click", () => {
      const link = byId("shared-link").textContent = home + "#" + share.dataset.hash;
      byId("shared").classList.remove("closed");
      navigator.clipboard?.writeText(link).then(() => { share.textContent = share.dataset.copied ?? ""; }, () => {}); // it is on the page too
    });
  }

  // The folder.

  let nextLook = 0;

  /** @param {Api.FolderAct["do"]} [act] */
  function lookAtFolder(act) {
    clearTimeout(nextLook);
    api.call("folder", { replay, do: act }, ({ state, text, path }) => {
      byId("folder").dataset.state = state;
      byId("folder-text").textContent = text;
      byId("folder-path").textContent = path;
      if (state === "writing") { nextLook = setTimeout(lookAtFolder, FOLDER_PAUSE); }
    }, complain);
  }

  byId("folder-write").addEventListener("click", () => lookAtFolder("write"));
  byId("folder-cancel").addEventListener("click", () => lookAtFolder("cancel"));
  if (byId("folder").dataset.state === "writing") { lookAtFolder(); }

  // A figure.

  let position = -1;

  /** @type {(preview: boolean, done: (file: Api.FigureFile, content: Uint8Array<ArrayBuffer>) => void) => void} */
  function draw(preview, done) {
    const order = { replay, position, view: view.value, format: format.value, width: width.value, preview };
    work.run(dialog.dataset.drawing ?? "", "figure", order, file => done(file, Uint8Array.from(atob(file.content), letter => letter.charCodeAt(0))));
  }

  function showPreview() {
    const gif = format.options[format.length - 1], picture = /** @type {HTMLImageElement} */ (byId("figure-preview"));
    gif.disabled = view.selectedOptions[0].dataset.animated !== "true";
    if (gif.disabled && gif.selected) { format.selectedIndex = 0; }
    width.disabled = gif.selected;
    dialog.setAttribute("aria-busy", "true");
    draw(true, ({ command, warnings }, content) => {
      URL.revokeObjectURL(picture.src);
      picture.src = URL.createObjectURL(new Blob([content]));
      byId("figure-command").textContent = command;
      byId("figure-warnings").textContent = (warnings ?? []).join(". ");
      byId("figure-warnings").classList.toggle("closed", !warnings);
      dialog.setAttribute("aria-busy", "false");
    });
  }

  byId("show-figure").addEventListener("click", () => {
    position = pause();
    if (document.querySelector(".now.mistake, .now.variation, .mistakes")) { view.value = "mistake"; }
    byId("figure-work").append(byId("work"), byId("fault"));
    dialog.showModal();
    showPreview();
  });
  dialog.addEventListener("change", showPreview);
  dialog.addEventListener("keydown", event => event.stopPropagation()); // the viewer's keys are not for here
  dialog.addEventListener("close", () => {
    work.stop();
    work.complain("");
    byId("tools").append(byId("work"), byId("fault"));
  });
  byId("figure-save").addEventListener("click", () => draw(false, ({ name }, content) => api.save(name, content)));
  byId("figure-close").addEventListener("click", () => dialog.close());
})();
