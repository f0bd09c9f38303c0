// Keeps each change in two places: on disk, through the server, and in this tab, for a reload.
//
// An entry is one draft on disk. Its key changes with every save, so saves go one at a time.

/** @typedef {{key: string, unsaved?: Api.Draft | null}} Editor.Entry */
/**
 * @typedef {{
 *   save(draft: Api.Draft): void, hold(draft: Api.Draft, key?: string): void, branch(): void,
 *   inTab(): {key?: string, draft?: Api.Draft, unsaved?: boolean}
 * }} Editor.Keeper
 */

/* global api, Editor */
(function (E) {
  "use strict";

  /** @type {Editor.Entry} */
  var entry = { key: "" };
  /** @type {Api.Draft} */
  var latest;
  /** @type {Editor.Entry[]} */
  var waiting = []; // the entries that are unsaved, the newest last
  var saving = false, failing = false;
  var gone = false; // a later page of this tab may have a newer draft

  /** @param {Editor.Entry} e one that is waiting */
  function request(e) { return { draft: /** @type {Api.Draft} */ (e.unsaved), replaces: e.key }; }

  // A draft that is too large for the tab is found again by its key.
  function noteInTab() {
    if (gone) { return; }
    try {
      sessionStorage.setItem("draft", JSON.stringify({ key: entry.key }));
      sessionStorage.setItem("draft", JSON.stringify({ key: entry.key, draft: latest, unsaved: Boolean(entry.unsaved) }));
    } catch (_) { /* the disk has it */ }
  }

  function saveNext() {
    E.byId("editor").setAttribute("data-kept", String(!waiting.length));
    if (saving || !waiting.length) { return; }
    var e = waiting[0], sent = e.unsaved;
    saving = true;
    api.call("keep", request(e), function (answer) {
      saving = failing = false;
      e.key = answer.key || "";
      if (e.unsaved === sent) {
        e.unsaved = null;
        waiting.splice(waiting.indexOf(e), 1);
      }
      noteInTab();
      E.tell("keep", []);
      saveNext();
    }, function (message) {
      saving = false;
      failing = true;
      E.tell("keep", [message]);
      if (e.unsaved === sent && e !== entry) { waiting.splice(waiting.indexOf(e), 1); } // Undo still has it, and it must not hold up the rest
      if (e.unsaved !== sent || e !== entry) { saveNext(); }
    });
  }

  /** @param {Editor.Entry} e */
  function keepsOnLeaving(e) { return api.canKeepOnLeaving(request(e)); }

  E.keeper = {
    save: function (draft) {
      latest = entry.unsaved = draft;
      waiting = waiting.filter(function (e) { return e !== entry; }).concat(entry);
      noteInTab();
      saveNext();
    },

    // hold is for a draft that needs no saving yet: it is on disk, or in its file.
    hold: function (draft, key) {
      latest = draft;
      entry = { key: key || "" };
      noteInTab();
    },

    // branch leaves the draft's entry as it is, and sends the next saves to a new one.
    branch: function () { entry = { key: "" }; },

    inTab: function () {
      try { return JSON.parse(sessionStorage.getItem("draft") || "{}"); } catch (_) { return {}; }
    }
  };

  window.addEventListener("beforeunload", function (event) {
    if (waiting.length && !E.leaving && (failing || !waiting.every(keepsOnLeaving))) {
      event.preventDefault();
      event.returnValue = true; // older browsers ask only then
    }
  });

  window.addEventListener("pagehide", function () {
    waiting.forEach(function (e) { api.keepOnLeaving(request(e)); });
    waiting = [];
    gone = true;
  });
}(Editor));
