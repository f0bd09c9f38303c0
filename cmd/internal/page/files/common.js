// What the app's pages share.

/* global call, checkSize, say, trolls */
/* exported byId, fieldOf, reveal, setText, onClick, add, complain, oneAtATime, work, showProgress */
/* exported showPuzzles, inTab, textFile, copyFiles, offerFiles, onDrop */
"use strict";

const { byId } = trolls;

/** fieldOf is byId for an element that has a value. */
const fieldOf = /** @type {(id: string) => HTMLInputElement} */ (byId);

/** @type {(id: string, shown: unknown) => void} */
function reveal(id, shown) {
  byId(id).hidden = !shown;
}

/** @type {(id: string, text: string) => void} */
function setText(id, text) {
  byId(id).textContent = text;
}

/**
 * onClick listens to all the elements that match, of which a page may have none.
 * @type {(selector: string, act: (element: HTMLElement, event: MouseEvent) => unknown) => void}
 */
function onClick(selector, act) {
  trolls.each(selector, element => element.addEventListener("click", event => act(element, event)));
}

/**
 * add appends a new element to a parent, and returns it.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Node} parent
 * @param {Tag} tag
 * @param {{
 *   id?: string, className?: string, textContent?: string, inputMode?: string, autocomplete?: string,
 *   value?: string, scope?: string, alt?: string, src?: string, type?: string, multiple?: boolean, hidden?: boolean
 * }} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** complain shows a failure. With none, it clears the last. @param {Api.Failure} [failure] */
function complain(failure) {
  setText("fault", failure?.text ?? "");
}

// The tab's own storage outlives a reload. A browser may refuse it, or have no room.
const inTab = {
  /** @param {string} key */
  get(key) {
    try {
      return JSON.parse(sessionStorage[key]);
    } catch {
      return null;
    }
  },

  /** set reports whether the value is stored. @type {(key: string, value: unknown) => boolean} */
  set(key, value) {
    try {
      sessionStorage[key] = JSON.stringify(value);
      return true;
    } catch {
      return false;
    }
  }
};

/** showPuzzles fills in the page's links to them, and marks the one at an address. @type {(puzzles: Api.Puzzle[], current?: string) => void} */
function showPuzzles(puzzles, current) {
  for (const { number, name, url, solved } of puzzles) {
    const link = byId("puzzles").children[number - 1] ?? add(byId("puzzles"), "a", { textContent: String(number) });
    Object.assign(link, { href: url, title: name, className: solved ? "solved" : "" });
    link.setAttribute("aria-label", `${number}. ${name}${solved ? ", " + say("puzzles.mark") : ""}`);
    link.setAttribute("aria-current", String(url === current));
  }
}

/** oneAtATime returns a source of signals, each of which aborts the one before. */
function oneAtATime() {
  let last = new AbortController();
  return () => {
    last.abort();
    last = new AbortController();
    return last.signal;
  };
}

// Work is a call that the user waits for. It shows its progress, can be cancelled, and says why it failed.
const work = {
  nextSignal: oneAtATime(),

  /**
   * run takes the place of any work that is under way.
   * @template {keyof Api.Calls} Name
   * @param {string} doing
   * @param {Name} name
   * @param {Api.Calls[Name][0]} request
   * @param {(answer: Api.Calls[Name][1]) => void} done
   */
  run(doing, name, request, done) {
    const bar = byId("work-done");
    complain();
    setText("work-text", doing);
    bar.removeAttribute("value");
    reveal("work", true);
    call(name, request, work.nextSignal(), showProgress(bar)).finally(work.stop).then(done, complain);
  },

  stop() {
    work.nextSignal();
    reveal("work", false);
  }
};
onClick("#cancel", work.stop);

/** showProgress returns the listener that moves a bar by a long call's reports. @param {HTMLElement} bar */
function showProgress(bar) {
  return (/** @type {unknown} */ report) => {
    const { done, total } = /** @type {Api.Progress} */ (report);
    Object.assign(bar, { value: done, max: total });
  };
}

/** textFile stands for a pasted text, which has no name. @param {string} text */
const textFile = text => new File([text], "");

/**
 * copyFiles reads files at once, since a browser refuses one that has changed since. It fails with an Api.Failure.
 * @param {File[]} files
 */
const copyFiles = files => Promise.all(files.map(async file => {
  checkSize(file);
  return file.arrayBuffer().then(bytes => new File([bytes], file.name), error => {
    throw { error: true, text: `${file.name}: ${error.message}` };
  });
}));

/**
 * offerFiles has a button ask for files. Its data-file is the id of the input that it opens.
 * @type {(id: string, use: (files: File[]) => void) => void}
 */
function offerFiles(id, use) {
  const input = add(document.body, "input", { id, type: "file", multiple: true, hidden: true });
  onClick(`[data-file="${id}"]`, () => input.click());
  input.onchange = () => {
    if (input.files?.length) {
      use([...input.files]);
    }
    input.value = ""; // or choosing the same file again would be no change
  };
}

/**
 * onDrop takes the files that are dropped anywhere, and says whether they fell on a card.
 * @type {(card: string, use: (files: File[], onCard: boolean) => void) => void}
 */
function onDrop(card, use) {
  document.ondragover = event => event.preventDefault();
  document.ondrop = event => {
    if (event.dataTransfer?.files.length) {
      event.preventDefault(); // a browser would otherwise leave the page for the file
      use([...event.dataTransfer.files], event.composedPath().includes(byId(card)));
    }
  };
}
