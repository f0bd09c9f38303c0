// Numbers the lines of a text box, and marks those that messages are about.
// The box is see-through, and only the lines in view are drawn behind it.
(function (E) {
  "use strict";

  var lineHeight = 20; // as in the style sheet

  E.Lines = function (box) {
    var paper = E.add(box.parentNode, "div", "paper"), kinds = {}, firstBad = 0;
    paper.setAttribute("aria-hidden", true);
    box.wrap = "off"; // a wrapped line would stand beside the next one's number

    function draw() {
      var first = Math.floor(box.scrollTop / lineHeight), count = box.value.split("\n").length;
      paper.textContent = "";
      for (var i = first; i < count && (i - first - 1) * lineHeight < box.clientHeight; i++) {
        var line = E.add(paper, "div", kinds[i + 1] || "");
        line.setAttribute("data-number", i + 1);
        line.style.top = i * lineHeight - box.scrollTop + "px";
      }
    }

    function scrollToBad() {
      if (firstBad) { box.scrollTop = (firstBad - 0.5) * lineHeight - box.clientHeight / 2; }
    }

    box.addEventListener("scroll", draw);
    box.addEventListener("input", draw);
    if (window.ResizeObserver) { new ResizeObserver(draw).observe(box); }

    this.mark = function (messages) {
      var before = firstBad;
      kinds = {};
      firstBad = 0;
      messages.forEach(function (message) {
        kinds[message.line] = kinds[message.line] || (message.error ? "wrong" : "odd");
        firstBad = firstBad || message.error && message.line;
      });
      if (firstBad !== before && document.activeElement !== box) { scrollToBad(); }
      draw();
    };

    // goToBad puts the caret at the end of the first bad line.
    this.goToBad = function () {
      var end = box.value.split("\n", firstBad || 0).join("\n").length;
      box.setSelectionRange(end, end);
      scrollToBad();
    };
  };
}(window.Editor));
