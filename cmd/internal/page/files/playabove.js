// The game from above: a table in which every tower in view can be read and chosen.

/* exported showAbove */

/** @param {HTMLElement} box @param {Plan | null | undefined} plan @param {Api.Position} position @param {string} label of a cell */
function showAbove(box, plan, position, label) {
  "use strict";

  if (!plan) { return; }
  const side = Math.sqrt(plan.heights.length), [top, left] = plan.corner, focus = box.contains(document.activeElement);
  const table = document.createElement("table"), heads = table.insertRow();

  /** @type {(row: HTMLElement, number: number, scope: string) => void} */
  const head = (row, number, scope) => { row.append(Object.assign(document.createElement("th"), { textContent: number, scope })); };

  heads.insertCell().className = "corner";
  for (let down = 0; down < side; down++) {
    const row = table.insertRow();
    head(heads, left + down, "col");
    head(row, top + down, "row");
    for (let across = 0; across < side; across++) {
      const values = [top + down, left + across, plan.heights[down * side + across]];
      const isHere = (/** @type {Api.Tile | null} */ tile) => tile?.Row === values[0] && tile.Col === values[1];
      const cell = row.insertCell(), button = cell.appendChild(document.createElement("button")), chosen = isHere(position.chosen);
      Object.assign(button, { type: "button", textContent: values[2] || "·", tabIndex: chosen ? 0 : -1 }); // the arrows go between them
      Object.assign(button.dataset, { row: values[0], col: values[1] });
      button.setAttribute("aria-label", label.replace(/\{(\d)\}/g, (_, n) => String(values[n - 1])));
      button.setAttribute("aria-pressed", String(chosen));
      if (isHere(position.first)) { cell.classList.add("first"); }
      if (chosen || position.hinted?.some(isHere)) { cell.classList.add(chosen ? "moved" : "hinted"); }
    }
  }
  table.style.setProperty("--side", String(side));
  box.replaceChildren(table);
  if (focus) { /** @type {HTMLElement | null} */ (box.querySelector(".moved button"))?.focus({ preventScroll: true }); }
}
