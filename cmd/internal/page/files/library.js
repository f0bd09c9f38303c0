// Fills in the cards of My games, one at a time, since a large board is slow to draw.

/* global add, byId, call, complain, inTab, say, trolls */
"use strict";

(async () => {
  /** @type {Intl.DateTimeFormatOptions} */
  const WHEN = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };

  const cards = [...document.querySelectorAll("li")].map(item => {
    const [thumb, name, summary, when, button] = item.querySelectorAll("span, b, button");
    const kept = /** @type {Api.Kept} */ ({ ...item.dataset });
    // A card stands for the game as it is stored, and not for any line of it that this tab has played.
    item.addEventListener("click", () => inTab.set(kept.id, null));
    button.addEventListener("click", () => {
      if (confirm(say("kept.sure", name.textContent))) {
        call("discard", kept).then(() => item.remove(), complain);
      }
    });
    return { kept, thumb, name, summary, when };
  });

  document.onvisibilitychange = () => document.hidden || trolls.place.reload(); // Another tab may have played on.

  for (const { kept, thumb, name, summary, when } of cards) {
    await call("card", kept).then(card => {
      add(thumb, "img", { alt: "", src: "data:image/png;base64," + card.picture });
      name.textContent = card.name;
      summary.textContent = card.summary;
      when.textContent = card.time ? new Date(card.time).toLocaleString(document.documentElement.lang, WHEN) : "";
    }, failure => {
      if (failure.offline) {
        complain(failure);
      } else {
        name.textContent = failure.text;
      }
    });
  }
  byId("library").setAttribute("aria-busy", "false");
})();
