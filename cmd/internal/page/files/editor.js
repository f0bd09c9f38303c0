// Starts the editor, and does what is asked of the draft: to solve it, play it, save it, or show it as text.

/* global byId, call, draftText, fieldOf, goToMistake, isFilled, keeper, readDraft, saveFile */
/* global inTab, showDraft, tell, trolls, usePasted, onClick */
"use strict";

{
  /** A mistake in a field is marked already, so the user is taken to it. @param {Api.Failure} failure */
  function refuse(failure) {
    fieldOf("solve").disabled = false;
    if (!failure.field) {
      tell("action", failure);
    }
    goToMistake(failure);
  }

  /**
   * onBoard has a button act on the board that the user means, which is the one in the Paste box if there is one.
   * @type {(selector: string, act: () => void, offline?: () => void) => void}
   */
  function onBoard(selector, act, offline) {
    onClick(selector, () => isFilled("pasted") ? usePasted(act, offline) : act());
  }

  /** @param {"watch" | "play"} name */
  function leaveTo(name) {
    fieldOf("solve").disabled = true;
    call(name, { draft: readDraft() }).then(url => {
      keeper.leaving = true;
      trolls.place.go(url);
    }, refuse);
  }

  // With no app to check it, the board is saved as it was typed.
  function saveAsTyped() {
    const { name, pasted = "", pastedName = "" } = readDraft();
    const [title, text] = isFilled("pasted") ? [pastedName, pasted] : [name, draftText()];
    saveFile((title.replace(/\.txt$/, "") || "board") + ".txt", text);
  }

  function save() {
    call("text", readDraft()).then(
      file => saveFile(file.name, file.text),
      failure => failure.offline ? saveAsTyped() : refuse(failure)
    );
  }

  /** @type {(draft: Api.Loaded, key?: string) => void} */
  function begin(draft, key) {
    showDraft(draft);
    keeper.hold(readDraft(), key);
    byId("editor").classList.add("started");
  }

  /** beginAfresh takes the draft that the app offers. @param {...Api.Message} reasons */
  function beginAfresh(...reasons) {
    call("recall", "").then(draft => {
      begin(draft);
      tell("load", ...reasons, ...draft.notes ?? []);
    }, refuse);
  }

  onBoard("#solve", () => leaveTo("watch"));
  onBoard("#play-it", () => leaveTo("play"));
  onBoard("#save", save, saveAsTyped);
  byId("text").onfocus = () => fieldOf("text").select();
  addEventListener("app-lost", () => byId("text-panel").setAttribute("open", ""));

  // Back may revive a page as it was, while the draft has moved on in a later one.
  addEventListener("pageshow", event => {
    if (event.persisted) {
      byId("editor").classList.remove("started"); // nothing must be typed into it meanwhile
      keeper.leaving = true;
      trolls.place.reload();
    }
  });

  // The first draft is the one that the address names, or this tab's own, or else the app's.
  /** @type {{key?: string, draft?: Api.Draft, unsaved?: boolean}} */
  const { key, draft, unsaved } = inTab.get("draft") ?? {};
  const named = /^#draft=(\w+)$/.exec(trolls.place.hash());
  if (named) {
    trolls.place.write("", "same"); // a reload must find what has been typed since
    call("recall", named[1]).then(begin, beginAfresh);
  } else if (draft) {
    begin(draft, key);
    if (unsaved) {
      keeper.save(readDraft());
    }
  } else if (key) {
    call("recall", key).then(stored => begin(stored, key), beginAfresh);
  } else {
    beginAfresh();
  }
}
