// Fills in the cards of My games, one at a time, since a large board is slow to draw.

/* global able, api, trolls, work */
(function () {
  "use strict";

  if (!able) { return; }
  /** @type {HTMLElement[]} */
  var waiting = [];

  /** @param {HTMLElement} item @returns {Api.Kept} */
  function keptOf(item) { return { kind: String(item.getAttribute("data-kind")), id: String(item.getAttribute("data-id")) }; }

  /** @param {HTMLElement} item @param {string} selector */
  function partOf(item, selector) { return /** @type {HTMLElement} */ (item.querySelector(selector)); }

  /** @param {HTMLElement} item @param {Api.Card} card */
  function fill(item, card) {
    var picture = partOf(item, ".thumb").appendChild(document.createElement("img"));
    picture.alt = "";
    picture.src = "data:image/png;base64," + card.picture;
    partOf(item, "b").textContent = card.name;
    partOf(item, ".summary").textContent = card.summary;
    partOf(item, ".when").textContent = !card.time ? "" :
      new Date(card.time).toLocaleString(document.documentElement.lang, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
  }

  function fillNext() {
    var item = waiting.shift();
    trolls.byId("library").setAttribute("aria-busy", String(Boolean(item)));
    if (!item) { return; }
    var next = item;
    api.call("card", keptOf(next), function (card) {
      fill(next, card);
      fillNext();
    }, function (failure) {
      if (failure.offline) { work.complain(failure.text); return; }
      partOf(next, "b").textContent = failure.text;
      fillNext();
    });
  }

  trolls.each(".kept li", function (item) {
    waiting.push(item);
    partOf(item, "button").onclick = function () {
      var question = String(trolls.byId("library").getAttribute("data-sure")).split("{1}").join(partOf(item, "b").textContent);
      if (confirm(question)) {
        api.call("discard", keptOf(item), function () { /** @type {Node} */ (item.parentNode).removeChild(item); }, function (failure) { work.complain(failure.text); });
      }
    };
  });
  fillNext();
}());
