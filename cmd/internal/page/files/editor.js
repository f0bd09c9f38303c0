// Starts the editor from the draft that its address names, or this tab's own, or else the one that the app offers.
/* global able, api, trolls, Editor */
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

  if (!able) { return; }
  var own = E.keeper.inTab(), named = /^#draft=(\w+)$/.exec(trolls.place.hash());
  if (named) {
    trolls.place.write("", "same"); // a reload must find what has been typed since
    api.call("recall", { key: named[1] }, function (d) { begin(d); }, function (message) { beginAfresh([message]); });
  } else if (own.draft) {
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
      trolls.place.reload();
    }
  };
}(Editor));
