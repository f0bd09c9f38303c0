// Keeps each change in two places: in the app's store, and in this tab, for a reload.
//
// An entry is one draft in the store. Its key changes with every save, so saves go one at a time.

/** @typedef {{key: string, unsaved?: Api.Draft}} DraftEntry */

/* global byId, call, canKeepOnLeaving, inTab, keepOnLeaving, say, tell */
/* exported keeper */
"use strict";

const keeper = (() => {
  const RETRY = 3000; // ms

  /** @type {DraftEntry} */
  let entry = { key: "" };
  /** @type {Api.Draft} */
  let latest;
  /** @type {Set<DraftEntry>} The entries that are unsaved, in their turn. */
  const waiting = new Set();
  let saving = false, failing = false, retryTimer = 0;
  let gone = false; // a later page of this tab may have a newer draft

  /** @param {DraftEntry} e one that is waiting */
  const revisionOf = e => ({ draft: /** @type {Api.Draft} */ (e.unsaved), replaces: e.key });

  // noteInTab reports whether the draft fits. One that is too large for the tab is found again by its key.
  function noteInTab() {
    const { key, unsaved } = entry;
    return gone || inTab.set("draft", { key }) && inTab.set("draft", { key, draft: latest, unsaved: !!unsaved });
  }

  // A warning stands until every change has been saved.
  async function saveNext() {
    const [e] = waiting;
    byId("editor").dataset.kept = String(!e);
    if (!e) {
      tell("keep");
    }
    if (saving || !e) {
      return;
    }
    const sent = e.unsaved;
    clearTimeout(retryTimer);
    saving = true;
    try {
      e.key = await call("keep", revisionOf(e));
      failing = false;
    } catch (failure) {
      failing = true;
      warn(/** @type {Api.Failure} */ (failure));
    }
    saving = false;
    waiting.delete(e);
    if (failing || e.unsaved !== sent) {
      waiting.add(e); // It goes last, so as not to hold up the rest.
    } else {
      delete e.unsaved;
    }
    noteInTab();
    if (failing) {
      retryTimer = setTimeout(saveNext, RETRY);
    } else {
      saveNext();
    }
  }

  /** @param {Partial<Api.Failure>} failure */
  function warn({ offline, text = "" }) {
    tell("keep", { error: true, text: offline ? say("edit.offline") : text });
  }

  addEventListener("app-lost", () => warn({ offline: true }));
  addEventListener("app-reached", saveNext);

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

    /**
     * hold is for a draft that needs no saving yet: it is in the store or in its file, or can be made again.
     * It reports whether a reload will find the draft in this tab.
     * @param {Api.Draft} draft
     */
    hold(draft, key = "") {
      latest = draft;
      entry = { key };
      return noteInTab();
    },

    // branch leaves the draft's entry as it is, and sends the next saves to a new one.
    branch() {
      entry = { key: "" };
    }
  };
})();
