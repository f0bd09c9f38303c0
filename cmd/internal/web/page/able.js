// Sends a browser that lacks what the editor needs to the plain form, and gives the other scripts what they share.
(function () {
  "use strict";

  var root = document.documentElement;
  var able = Boolean(root.classList && window.Blob && window.FileReader && window.JSON && window.URL && window.XMLHttpRequest);
  if (able) { root.className = "able"; } else { location.replace("/plain?lang=" + root.lang); }

  /** @param {string} id */
  function byId(id) { return /** @type {HTMLElement} */ (document.getElementById(id)); }

  /** @type {Window & {Editor?: object}} */ (window).Editor = {
    able: able,
    byId: byId,
    /** @type {(selector: string, visit: (element: HTMLElement) => void) => void} */
    each: function (selector, visit) { Array.prototype.forEach.call(document.querySelectorAll(selector), visit); },
    /** @type {(id: string, shown: unknown) => void} */
    reveal: function (id, shown) { byId(id).classList[shown ? "remove" : "add"]("closed"); },
    /** @type {(name: string, a: string, b: string) => string} */
    say: function (name, a, b) { return String(byId("editor").getAttribute("data-" + name)).replace("{1}", a).replace("{2}", b); },
    /** @type {(parent: Node, tag: string, className: string, text?: string) => HTMLElement} */
    add: function (parent, tag, className, text) {
      var child = parent.appendChild(document.createElement(tag));
      child.className = className;
      child.textContent = text || "";
      return child;
    }
  };
}());
