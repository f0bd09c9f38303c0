// The start page: its links, the files that are brought to it, and the puzzles so far.

/* global able, api, trolls, work, playMotion */
(function () {
  "use strict";

  if (!able) { return; }
  var byId = trolls.byId, place = trolls.place, opening = String(byId("start").getAttribute("data-opening")), invitation = byId("wanted").textContent;
  /** @type {Api.NamedFile[]} */
  var brought = []; // to the review, while its other half is still to come

  // A link's replay takes its place in the history, so that Back does not lead into it again.
  function follow() {
    var text = place.hash().slice(1);
    if (text) { work.run(opening, "follow", { text: text }, function (link) { place.go(link.url, "same"); }); }
  }

  /** @param {Api.NamedFile[]} files @param {boolean} review */
  function deliver(files, review) {
    var all = brought.concat(files);
    work.run(opening, "bring", { files: review ? all : files, review: review }, function (receipt) {
      if (receipt.url) { place.go(receipt.url); }
      brought = receipt.url ? [] : review ? all : files;
      byId("wanted").textContent = receipt.text || invitation;
      byId("drop").classList[receipt.url ? "remove" : "add"]("begun");
    });
  }

  /** @param {(Blob & {name?: string})[]} blobs @param {boolean} review @param {Api.NamedFile[]} [read] */
  function bring(blobs, review, read) {
    var blob = blobs[0], files = read || [], reader = new FileReader();
    if (!blob) { deliver(files, review); return; }
    var tooLarge = api.overLimit(blob);
    if (tooLarge) { work.complain(tooLarge.text); return; }
    reader.onload = function () {
      bring(blobs.slice(1), review, files.concat({ name: blob.name || "", content: String(reader.result).split(",").slice(1).pop() || "" }));
    };
    reader.onerror = function () { work.complain(blob.name + ": " + /** @type {DOMException} */ (reader.error).message); };
    reader.readAsDataURL(blob);
  }

  /** @param {FileList | null | undefined} files @returns {File[]} */
  function listOf(files) { return Array.prototype.slice.call(files || []); }

  /** @param {string} button @param {string} id @param {boolean} review */
  function offerFiles(button, id, review) {
    var input = /** @type {HTMLInputElement} */ (byId(id));
    byId(button).onclick = function () { input.click(); };
    input.onchange = function () {
      if (listOf(input.files).length) { bring(listOf(input.files), review); }
      input.value = ""; // or choosing the same file again would be no change
    };
  }

  /** @param {Api.Course} course */
  function showCourse(course) {
    course.puzzles.forEach(function (puzzle, i) {
      var link = byId("puzzles").children[i];
      link.setAttribute("href", puzzle.url);
      link.setAttribute("title", puzzle.name);
      link.setAttribute("aria-label", puzzle.number + ". " + puzzle.name + (puzzle.solved ? ", " + byId("go-on").getAttribute("data-solved") : ""));
      link.setAttribute("aria-current", String(puzzle.number === course.next.number));
      link.className = puzzle.solved ? "solved" : "";
    });
    byId("course").textContent = course.text;
    byId("go-on").textContent = course.go;
  }

  /** @param {string[]} scripts */
  function startMotion(scripts) {
    if (scripts.length) { place.load(scripts[0], function () { startMotion(scripts.slice(1)); }); } else if (typeof playMotion === "function") { playMotion(); }
  }

  offerFiles("open-board", "board-file", false);
  offerFiles("choose", "review-files", true);
  byId("random").onclick = function () {
    var kinds = ["uniform", "hills", "spikes"], seed = 1 + Math.floor(Math.random() * 9999);
    place.go("#kind=" + kinds[seed % kinds.length] + "&size=12&moves=60&high=40&seed=" + seed);
  };
  document.ondragover = function (event) { event.preventDefault(); };
  document.ondrop = function (event) {
    var files = listOf(event.dataTransfer && event.dataTransfer.files);
    event.preventDefault(); // a browser would otherwise leave the page for the file
    if (files.length) { bring(files, brought.length > 0 || byId("review-card").contains(/** @type {Node} */ (event.target))); }
  };
  document.onpaste = function (event) {
    var data = event.clipboardData || /** @type {{clipboardData?: DataTransfer}} */ (window).clipboardData, files = listOf(data && data.files);
    var text = data && data.getData("Text");
    event.preventDefault();
    if (files.length || text) { bring(files.length ? files : [new Blob([String(text)])], true); }
  };
  byId("paste").oninput = function () { // a phone's keyboard pastes with no event of its own
    var box = /** @type {HTMLTextAreaElement} */ (byId("paste"));
    if (/\S\s+\S/.test(box.value)) { bring([new Blob([box.value])], true); }
    box.value = "";
  };

  window.addEventListener("hashchange", follow);
  follow();
  api.call("puzzles", {}, showCourse, function (failure) { work.complain(failure.text); });
  if (trolls.capable) { startMotion(["/assets/reel.js", "/assets/painter.js", String(byId("motion").getAttribute("data-scenes")), "/page/motion.js"]); }
}());
