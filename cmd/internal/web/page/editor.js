// Starts the editor from this tab's own draft, or else from the one that the app offers.
/* global api, Editor */
(function (E) {
  "use strict";

  /** @type {(d: Api.Draft, key?: string) => void} */
  function begin(d, key) {
    E.draft.show(d);
    E.keeper.hold(E.draft.read(), key);
    E.byId("editor").classList.add("started");
  }

  /** @param {Api.Message[]} notes */
  function beginAfresh(notes) {
    api.call("recall", {}, function (d) {
      begin(d);
      E.tell("load", notes.concat(d.notes || []));
    }, function (message) { E.tell("keep", [message]); });
  }

  if (!E.able) { return; }
  var own = E.keeper.inTab();
  if (own.draft) {
    begin(own.draft, own.key);
    if (own.unsaved) { E.keeper.save(E.draft.read()); }
  } else if (own.key) {
    api.call("recall", { key: own.key }, function (d) { begin(d, own.key); }, function (message) { beginAfresh([message]); });
  } else {
    beginAfresh([]);
  }

  // Back may revive a page as it was, while the draft has moved on in a later one.
  window.onpageshow = function (event) {
    if (event.persisted) {
      E.byId("editor").classList.remove("started"); // nothing must be typed into it meanwhile
      E.leaving = true;
      location.reload();
    }
  };
}(Editor));
