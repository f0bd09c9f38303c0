// Numbers the lines of a text box, and marks the lines and the words that messages are about.
// The box is see-through, and only the lines in view are drawn behind it.
(function (E) {
  "use strict";

  var lineHeight = 20; // as in the style sheet

  // wordAt returns where a message's word stands alone in a line, from a place on, or -1.
  function wordAt(line, message, from) {
    function alone(text) { return " " + text.replace(/[\s,;"]/g, " ") + " "; }
    return message.word ? alone(line).indexOf(alone(message.word), from) : -1;
  }

  E.Lines = function (box) {
    var paper = E.add(box.parentNode, "div", "paper"), byLine = {}, firstBad = 0;
    paper.setAttribute("aria-hidden", true);
    box.wrap = "off"; // a wrapped line would stand beside the next one's number

    function drawLine(number, text) {
      var messages = byLine[number] || [], end = 0, unseen;
      var line = E.add(paper, "div", !messages.length ? "" : messages[0].error ? "wrong" : "odd");
      line.setAttribute("data-number", number);
      line.style.top = (number - 1) * lineHeight - box.scrollTop + "px";
      messages.forEach(function (message) {
        var at = wordAt(text, message, end);
        if (at < 0) { return; }
        unseen = unseen || E.add(E.add(line, "span", "words"), "span", ""); // its text takes each mark to its place
        unseen.style.left = -box.scrollLeft + "px";
        unseen.appendChild(document.createTextNode(text.slice(end, at)));
        E.add(unseen, "mark", "", message.word);
        end = at + message.word.length;
      });
    }

    function draw() {
      var first = Math.floor(box.scrollTop / lineHeight);
      paper.textContent = "";
      box.value.split("\n", first + Math.ceil(box.clientHeight / lineHeight) + 1).slice(first).forEach(function (text, i) {
        drawLine(first + i + 1, text);
      });
    }

    function scrollToBad() {
      box.scrollTop = (firstBad - 0.5) * lineHeight - box.clientHeight / 2;
      draw();
      var mark = paper.querySelector("mark");
      if (mark) { box.scrollLeft = mark.offsetLeft - box.clientWidth / 2; }
    }

    box.addEventListener("scroll", draw);
    box.addEventListener("input", draw);
    if (window.ResizeObserver) { new ResizeObserver(draw).observe(box); }

    this.mark = function (messages) {
      var before = firstBad;
      byLine = {};
      firstBad = 0;
      messages.forEach(function (message) {
        byLine[message.line] = (byLine[message.line] || []).concat(message);
        firstBad = firstBad || message.error && message.line;
      });
      if (firstBad && firstBad !== before && document.activeElement !== box) { scrollToBad(); }
      draw();
    };

    // goToBad selects the first bad word, or else puts the caret at the end of the first bad line.
    this.goToBad = function () {
      if (!firstBad) { return; }
      var lines = box.value.split("\n", firstBad), last = lines[lines.length - 1], end = lines.join("\n").length;
      var at = wordAt(last, byLine[firstBad][0], 0), start = at < 0 ? end : end - last.length + at;
      box.setSelectionRange(start, at < 0 ? end : start + byLine[firstBad][0].word.length);
      scrollToBad();
    };
  };
}(window.Editor));
