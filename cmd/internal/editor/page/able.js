// Sends a browser that lacks what the editor needs to the plain form, and gives the other scripts what they share.
(function () {
  "use strict";

  var root = document.documentElement;
  var able = Boolean(root.classList && window.Blob && window.FileReader && window.JSON && window.URL && window.XMLHttpRequest);
  if (able) { root.className = "able"; } else { location.replace("/plain?lang=" + root.lang); }

  function byId(id) { return document.getElementById(id); }

  window.Editor = {
    able: able,
    byId: byId,
    each: function (selector, visit) { Array.prototype.forEach.call(document.querySelectorAll(selector), visit); },
    reveal: function (id, shown) { byId(id).classList[shown ? "remove" : "add"]("closed"); },
    say: function (name, a, b) { return byId("editor").getAttribute("data-" + name).replace("{1}", a).replace("{2}", b); },
    add: function (parent, tag, className, text) {
      var child = parent.appendChild(document.createElement(tag));
      child.className = className;
      child.textContent = text || "";
      return child;
    }
  };
}());
