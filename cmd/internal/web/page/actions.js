// What is done with the draft: solve it, play it, save it, or show it as text.
/* global api, Editor */
(function (E) {
  "use strict";

  var byId = E.byId;

  // A mistake in a field is marked already, so the user is taken to it.
  /** @param {Api.Message} message */
  function refuse(message) {
    E.tell("action", message.field ? [] : [message]);
    E.goTo(message);
  }

  // onBoard acts on the board that the user means, which is the one in the Paste box if there is one.
  /** @type {(id: string, act: () => void, offline?: () => void) => void} */
  function onBoard(id, act, offline) {
    byId(id).onclick = function () {
      if (/\S/.test(byId("pasted").value)) { E.usePasted(act, offline); } else { act(); }
    };
  }

  /** @param {Api.Link} link */
  function leaveFor(link) {
    E.leaving = true;
    location.href = link.url;
  }

  /** @param {Api.Progress | null} progress has no total while the board is being solved */
  function showProgress(progress) {
    byId("solve").disabled = Boolean(progress);
    E.reveal("progress", progress);
    if (progress && progress.total) {
      byId("stage").textContent = E.say("drawing", progress.done, progress.total);
      byId("done").setAttribute("value", String(progress.done / progress.total));
    } else if (progress) {
      byId("stage").textContent = E.say("solving");
      byId("done").removeAttribute("value");
    }
  }

  onBoard("solve", function () {
    /** @param {Api.Message} message */
    function stop(message) {
      showProgress(null);
      refuse(message);
    }
    showProgress({ done: 0, total: 0 });
    api.call("replay", E.draft.read(), leaveFor, stop, showProgress);
  });

  onBoard("play-it", function () {
    api.call("newGame", E.draft.read(), function () { leaveFor({ url: E.say("game") }); }, refuse);
  });

  /** @param {Api.Download} file */
  function download(file) {
    var blob = new Blob([file.text], { type: "text/plain" });
    var explorer = /** @type {{msSaveBlob?(blob: Blob, name: string): void}} */ (navigator);
    if (explorer.msSaveBlob) { return explorer.msSaveBlob(blob, file.name); }
    var link = E.add(document.body, "a", "");
    link.href = URL.createObjectURL(blob);
    link.download = file.name;
    link.click();
    document.body.removeChild(link);
  }

  // With no server to check it, the board is saved as it was typed.
  function saveAsTyped() {
    var d = E.draft.read(), pasted = /\S/.test(d.pasted), name = (pasted ? d.pastedName : d.name).replace(/\.txt$/, "");
    download({ name: (name || "board") + ".txt", text: pasted ? d.pasted : E.draft.asText() });
  }

  onBoard("save", function () {
    api.call("text", E.draft.read(), download, function (message) { (message.offline ? saveAsTyped : refuse)(message); });
  }, saveAsTyped);

  /** @param {boolean} shown */
  function showText(shown) {
    byId("show-text").setAttribute("aria-expanded", String(shown));
    E.reveal("text-panel", shown);
  }

  byId("show-text").onclick = function () {
    showText(byId("show-text").getAttribute("aria-expanded") !== "true");
    byId("text").focus();
    byId("text").select();
  };

  api.onReach = function (reached) {
    E.tell("reach", reached ? [] : [{ error: true, text: E.say("offline") }]);
    if (!reached) { showText(true); }
  };
}(Editor));
