// What the editor's scripts share.

/**
 * What the editor's other scripts add, and the file of each.
 * @typedef {object} Editor.Parts
 * @property {(source: string, messages: Api.Failure[]) => void} tell marks.js
 * @property {(message: Api.Message) => void} goTo marks.js
 * @property {new (table: HTMLElement, label: (row: number, col: number) => string, events: Editor.GridEvents) => Editor.Grid} Grid grid.js
 * @property {Editor.Keeper} keeper keeper.js
 * @property {Editor.DraftFields} draft draft.js
 * @property {(text: string) => void} pasteBoard sources.js
 * @property {(next: () => void, offline?: () => void) => void} usePasted sources.js
 * @property {(id: string) => void} openPanel sources.js
 */
/** @typedef {{edit(): void, replace(): void, board(text: string): void, overhang(rows: number, columns: number): void, full(): void}} Editor.GridEvents */
/** @typedef {{values(): string[][], load(rows: string[][]): void, resize(size: number): void, mark(preview: Partial<Api.Preview>): void}} Editor.Grid */

/* global trolls */
/* exported Editor */
var Editor = (function () {
  "use strict";

  // Most of what the scripts look up is a field, so all of it has a field's type.
  /** @param {string} id */
  function byId(id) { return /** @type {HTMLInputElement} */ (document.getElementById(id)); }

  var shared = {
    leaving: false, // for a page that has the board, so there is nothing to warn of
    byId: byId,
    each: trolls.each,
    /** @type {(id: string, shown: unknown) => void} */
    reveal: function (id, shown) { byId(id).classList[shown ? "remove" : "add"]("closed"); },
    /** @type {(name: string, a?: number, b?: number) => string} */
    say: function (name, a, b) { return String(byId("editor").getAttribute("data-" + name)).replace("{1}", String(a)).replace("{2}", String(b)); },
    /** @type {<Tag extends keyof HTMLElementTagNameMap>(parent: Node, tag: Tag, className: string, text?: string) => HTMLElementTagNameMap[Tag]} */
    add: function (parent, tag, className, text) {
      var child = parent.appendChild(document.createElement(tag));
      child.className = className;
      child.textContent = text || "";
      return child;
    }
  };
  return /** @type {typeof shared & Editor.Parts} */ (shared);
}());
