// Shows each message under the field that it is about, and marks the field.

/* global add, byId, numberLines, say */
/* exported tell, goToMistake */
"use strict";

// Each source's messages stand until it gives others. Those about no field go in the source's own slot.
const SLOTS = { keep: "keep-messages", load: "load-messages", action: "messages", check: "messages" };

/** @type {Record<string, (Api.Message & {slot?: string | null})[]>} */
const told = { keep: [], load: [], action: [], check: [] };
/** @type {Record<string, ReturnType<typeof numberLines>>} */
const linedBoxes = { pasted: numberLines("pasted"), moves: numberLines("moves") };

/** @type {(slot: Element, messages: Api.Message[]) => void} */
function fillSlot(slot, messages) {
  const MOST = 3;

  const more = messages.length - MOST;
  if (more > 1) {
    messages.splice(MOST, more, { text: say("edit.more", more), error: messages[MOST].error });
  }
  if (slot.textContent === messages.map(message => message.text).join("")) {
    return; // or it would be read out again
  }
  slot.replaceChildren();
  for (const { text, error } of messages) {
    add(slot, "p", { className: error ? "message error" : "message", textContent: text });
  }
}

/**
 * tell replaces a source's messages. It leaves out a failure to reach the app, which has one message of its own.
 * @param {keyof typeof SLOTS} source
 * @param {...Api.Failure} messages
 */
function tell(source, ...messages) {
  told[source] = messages.filter(message => !message.offline).map(message => ({
    ...message,
    slot: message.field ? byId(message.field).getAttribute("aria-describedby") : SLOTS[source]
  }));
  const all = Object.values(told).flat();
  for (const slot of document.querySelectorAll("[id$=messages]")) {
    fillSlot(slot, all.filter(message => message.slot === slot.id));
  }
  for (const field of document.querySelectorAll(":is(input, textarea)[aria-describedby]")) {
    const own = all.filter(message => message.field === field.id);
    field.setAttribute("aria-invalid", String(own.some(message => message.error)));
    linedBoxes[field.id]?.mark(own);
  }
}

/** goToMistake takes the user to the place that a message is about. @param {Api.Message} message */
function goToMistake({ field = "", tiles }) {
  byId(field === "grid" ? `cell-${tiles?.[0].Row}-${tiles?.[0].Col}` : field)?.focus();
  linedBoxes[field]?.goToBad();
}
