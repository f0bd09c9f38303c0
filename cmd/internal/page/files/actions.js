// What is done with the draft: solve it, play it, save it, or show it as text.
/* global api, trolls, Editor */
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
    trolls.place.go(link.url);
  }

  onBoard("solve", function () {
    byId("solve").disabled = true;
    api.call("replay", E.draft.read(), leaveFor, function (message) {
      byId("solve").disabled = false;
      refuse(message);
    });
  });

  onBoard("play-it", function () { api.call("newGame", E.draft.read(), leaveFor, refuse); });

  /** @param {Api.Download} file */
  function download(file) { api.save(file.name, file.text); }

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
