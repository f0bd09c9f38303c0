// Numbers the lines of a text box, and marks the lines and the words that messages are about.
// The box is see-through, and only the lines in view are drawn behind it.

/* global add, fieldOf */
/* exported numberLines */
"use strict";

/** @param {string} id the box's */
function numberLines(id) {
  const LINE_HEIGHT = 20; // as in the style sheet

  const box = fieldOf(id), paper = add(/** @type {Node} */ (box.parentNode), "div", { className: "paper" });
  /** @type {Api.Message[]} */
  let messages = [];
  /** @type {Api.Message | undefined} */
  let firstBad;

  /**
   * wordAt returns where a word stands alone in a line, from a place on, or -1.
   * @type {(line: string, word?: string, from?: number) => number}
   */
  function wordAt(line, word, from) {
    const alone = (/** @type {string} */ text) => ` ${text.replace(/[\s,;"]/g, " ")} `;
    return word ? alone(line).indexOf(alone(word), from) : -1;
  }

  /** @type {(number: number, text: string) => void} */
  function drawLine(number, text) {
    const own = messages.filter(message => message.line === number), line = add(paper, "div");
    const unseen = add(add(line, "span", { className: "words" }), "span"); // its text takes each mark to its place
    let end = 0;
    if (own.length) {
      line.className = own[0].error ? "wrong" : "odd";
    }
    line.dataset.number = String(number);
    line.style.top = (number - 1) * LINE_HEIGHT - box.scrollTop + "px";
    unseen.style.left = -box.scrollLeft + "px";
    for (const { word = "" } of own) {
      const at = wordAt(text, word, end);
      if (at >= 0) {
        unseen.append(text.slice(end, at));
        add(unseen, "mark", { textContent: word });
        end = at + word.length;
      }
    }
  }

  function draw() {
    const first = Math.floor(box.scrollTop / LINE_HEIGHT), count = Math.ceil(box.clientHeight / LINE_HEIGHT) + 1;
    paper.replaceChildren();
    box.value.split("\n", first + count).slice(first).forEach((text, i) => drawLine(first + i + 1, text));
  }

  function scrollToBad() {
    box.scrollTop = (Number(firstBad?.line) - 0.5) * LINE_HEIGHT - box.clientHeight / 2;
    draw();
    const mark = paper.querySelector("mark");
    if (mark) {
      box.scrollLeft = mark.offsetLeft - box.clientWidth / 2;
    }
  }

  paper.setAttribute("aria-hidden", "true");
  box.setAttribute("wrap", "off"); // a wrapped line would stand beside the next one's number
  box.addEventListener("scroll", draw);
  box.addEventListener("input", draw);
  new ResizeObserver(draw).observe(box);

  return {
    /** @param {Api.Message[]} all that are about the box */
    mark(all) {
      const before = firstBad?.line;
      messages = all;
      firstBad = all.find(message => message.error && message.line);
      if (firstBad && firstBad.line !== before && document.activeElement !== box) {
        scrollToBad();
      }
      draw();
    },

    // goToBad selects the first bad word, or else puts the caret at the end of the first bad line.
    goToBad() {
      if (!firstBad) {
        return;
      }
      const { line, word = "" } = firstBad, lines = box.value.split("\n", line), end = lines.join("\n").length;
      const last = lines[lines.length - 1], at = wordAt(last, word);
      const start = at < 0 ? end : end - last.length + at;
      box.setSelectionRange(start, Math.min(end, start + word.length));
      scrollToBad();
    }
  };
}
