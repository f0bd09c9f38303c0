// Keeps each change in two places: in the app's store, and in this tab, for a reload.
//
// An entry is one draft in the store. Its key changes with every save, so saves go one at a time.

/** @typedef {{key: string, unsaved?: Api.Draft}} DraftEntry */

/* global byId, call, canKeepOnLeaving, keepOnLeaving, tell */
/* exported keeper */
"use strict";

const keeper = (() => {
  /** @type {DraftEntry} */
  let entry = { key: "" };
  /** @type {Api.Draft} */
  let latest;
  /** @type {Set<DraftEntry>} The entries that are unsaved, the newest last. */
  const waiting = new Set();
  let saving = false, failing = false;
  let gone = false; // a later page of this tab may have a newer draft

  /** @param {DraftEntry} e one that is waiting */
  const revisionOf = e => ({ draft: /** @type {Api.Draft} */ (e.unsaved), replaces: e.key });

  // A draft that is too large for the tab is found again by its key.
  function noteInTab() {
    if (gone) {
      return;
    }
    try {
      sessionStorage.draft = JSON.stringify({ key: entry.key });
      sessionStorage.draft = JSON.stringify({ key: entry.key, draft: latest, unsaved: !!entry.unsaved });
    } catch { /* the store has it */ }
  }

  async function saveNext() {
    const [e] = waiting;
    byId("editor").dataset.kept = String(!e);
    if (saving || !e) {
      return;
    }
    const sent = e.unsaved;
    saving = true;
    try {
      e.key = await call("keep", revisionOf(e));
      failing = false;
      tell("keep");
    } catch (failure) {
      failing = true;
      tell("keep", /** @type {Api.Failure} */ (failure));
    }
    saving = false;
    if (e.unsaved === sent) {
      if (failing && e === entry) {
        return; // the next change tries again
      }
      // An earlier entry that failed must not hold up the rest, and Undo still has it.
      delete e.unsaved;
      waiting.delete(e);
    }
    noteInTab();
    saveNext();
  }

  addEventListener("beforeunload", event => {
    if (waiting.size && !keeper.leaving && (failing || ![...waiting].map(revisionOf).every(canKeepOnLeaving))) {
      event.preventDefault();
      event.returnValue = true; // Chrome before 119 asks only then
    }
  });

  addEventListener("pagehide", () => {
    [...waiting].map(revisionOf).forEach(keepOnLeaving);
    waiting.clear();
    gone = true;
  });

  return {
    leaving: false, // for a page that has the board, so there is nothing to warn of

    /** @param {Api.Draft} draft */
    save(draft) {
      latest = entry.unsaved = draft;
      waiting.add(entry);
      noteInTab();
      saveNext();
    },

    /** hold is for a draft that needs no saving yet: it is in the store, or in its file. @param {Api.Draft} draft */
    hold(draft, key = "") {
      latest = draft;
      entry = { key };
      noteInTab();
    },

    // branch leaves the draft's entry as it is, and sends the next saves to a new one.
    branch() {
      entry = { key: "" };
    },

    /** @returns {{key?: string, draft?: Api.Draft, unsaved?: boolean}} */
    inTab() {
      try {
        return JSON.parse(sessionStorage.draft);
      } catch {
        return {};
      }
    }
  };
})();
