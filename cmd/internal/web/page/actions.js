// What is done with the draft: solve it, play it, save it, or show it as text.
/* global api */
(function (E) {
  "use strict";

  var byId = E.byId;

  // A mistake in a field is marked already, so the user is taken to it.
  function refuse(message) {
    E.tell("action", message.field ? [] : [message]);
    E.goTo(message);
  }

  // onBoard acts on the board that the user means, which is the one in the Paste box if there is one.
  function onBoard(id, act, offline) {
    byId(id).onclick = function () {
      if (/\S/.test(byId("pasted").value)) { E.usePasted(act, offline); } else { act(); }
    };
  }

  function leaveFor(answer) {
    E.leaving = true; // the page that we go to has the board, so there is nothing to warn of
    location.href = answer.url;
  }

  function showProgress(stage) {
    byId("solve").disabled = Boolean(stage);
    E.reveal("progress", stage);
    if (stage && stage.total) {
      byId("stage").textContent = E.say("drawing", stage.done, stage.total);
      byId("done").value = stage.done / stage.total;
    } else if (stage) {
      byId("stage").textContent = E.say("solving");
      byId("done").removeAttribute("value");
    }
  }

  onBoard("solve", function () {
    function stop(message) {
      showProgress(null);
      refuse(message);
    }
    showProgress({});
    api.call("replay", E.draft.read(), leaveFor, stop, showProgress);
  });

  onBoard("play-it", function () {
    api.call("newGame", E.draft.read(), function () { leaveFor({ url: E.say("game") }); }, refuse);
  });

  function download(file) {
    var blob = new Blob([file.text], { type: "text/plain" });
    if (navigator.msSaveBlob) { return navigator.msSaveBlob(blob, file.name); }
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

  function showText(shown) {
    byId("show-text").setAttribute("aria-expanded", shown);
    E.reveal("text-panel", shown);
  }

  byId("show-text").onclick = function () {
    showText(this.getAttribute("aria-expanded") !== "true");
    byId("text").focus();
    byId("text").select();
  };

  api.onReach = function (reached) {
    E.tell("reach", reached ? [] : [{ error: true, text: E.say("offline") }]);
    if (!reached) { showText(true); }
  };
}(window.Editor));
