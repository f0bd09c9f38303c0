// The game from above: a table in which every tower in view can be read and chosen.

/* global add, byId, fillTable, say */
/* exported showAbove */
"use strict";

/** @type {(plan: Plan | null | undefined, position: Api.Position) => void} */
function showAbove(plan, position) {
  if (!plan) {
    return;
  }
  const box = byId("heights"), hadFocus = box.contains(document.activeElement);
  const side = Math.sqrt(plan.heights.length), [top, left] = plan.corner;
  box.replaceChildren();
  const table = add(box, "table");
  table.style.setProperty("--side", String(side));
  fillTable(table, side, plan.corner, (cell, row, col) => {
    const isHere = (/** @type {Api.Tile | null} */ tile) => tile?.Row === row && tile.Col === col;
    const height = plan.heights[(row - top) * side + col - left], chosen = isHere(position.chosen);
    // Only the chosen one is a stop for Tab, since the arrows go between them.
    const button = add(cell, "button", { textContent: String(height || "·"), tabIndex: chosen ? 0 : -1 });
    Object.assign(button.dataset, { row, col });
    button.setAttribute("aria-label", say("game.tower", row, col, height));
    button.setAttribute("aria-pressed", String(chosen));
    if (isHere(position.first)) {
      cell.classList.add("first");
    }
    if (chosen || position.hinted?.some(isHere)) {
      cell.classList.add(chosen ? "moved" : "hinted");
    }
    if (chosen && hadFocus) {
      button.focus({ preventScroll: true });
    }
  });
}
