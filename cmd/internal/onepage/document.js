// Puts one of the app's pages into this document, in place of the last one.
//
// The pages share a window, since a real navigation would end the app's program. So what a browser
// does for each new page is done here: its files are loaded, and the last one's scripts are stopped.

/* global trolls */
/* exported leavePage, showPage, runScript, textOf */
"use strict";

/** @typedef {(link: string) => Promise<Reply>} Loader takes an address as the page has it */

const browsers = { setTimeout, requestAnimationFrame, matchMedia, ResizeObserver };
/** @type {AbortController | undefined} It ends with the page that is shown. */
let pageLife;
/** @type {string[] | undefined} the window's, before any page had added its own */
let lastingNames;

/** @param {Reply} reply */
function textOf(reply) { return new TextDecoder().decode(reply.body); }

/** leavePage stops the page's scripts. It stays in sight until the next one comes. */
function leavePage() {
  dispatchEvent(new Event("pagehide"));
  pageLife?.abort();
}

/** confineReading has a read never end, if the page that began it has been left. @param {any} reader @param {string} method */
function confineReading(reader, method) {
  const read = reader[method];
  reader[method] = function () {
    const life = pageLife;
    return read.call(this).finally(() => life?.signal.aborted && new Promise(() => {}));
  };
}
confineReading(Response.prototype, "arrayBuffer");
confineReading(Response.prototype, "text");
confineReading(File.prototype, "arrayBuffer"); // What is sent to the program is a plain Blob, and must still go.

/** freshWindow drops the last page's global names, and makes all that the next one waits for end with it. */
function freshWindow() {
  const { signal } = pageLife = new AbortController(), { setTimeout, requestAnimationFrame, matchMedia, ResizeObserver } = browsers;
  /** @type {(callback: Function) => (...values: unknown[]) => unknown} */
  const whileShown = callback => (...values) => signal.aborted || callback(...values);

  /** @param {EventTarget & Record<string, any>} target */
  function confine(target) {
    target.addEventListener = (type, listener, options) =>
      EventTarget.prototype.addEventListener.call(target, type, listener, { capture: options === true, ...Object(options), signal });
    signal.addEventListener("abort", () => {
      for (const name in target) {
        if (name.startsWith("on")) { target[name] = null; }
      }
    });
    return target;
  }

  lastingNames ??= Object.keys(window);
  for (const name of Object.keys(window)) {
    if (!lastingNames.includes(name)) { Reflect.set(window, name, undefined); }
  }
  confine(document);
  Object.assign(confine(window), {
    setTimeout: (/** @type {Function} */ callback, /** @type {number} */ ms) => setTimeout(whileShown(callback), ms),
    requestAnimationFrame: (/** @type {Function} */ callback) => requestAnimationFrame(whileShown(callback)),
    matchMedia: (/** @type {string} */ query) => confine(matchMedia(query)),
    ResizeObserver: function (/** @type {Function} */ callback) { return new ResizeObserver(whileShown(callback)); }
  });
}

/**
 * runScript declares a script's global names with var, since a window takes each const or let only once.
 * It leaves nothing in the document, where a saved copy would run it.
 * @param {string} source
 */
function runScript(source) {
  document.head.appendChild(Object.assign(document.createElement("script"), { text: source.replace(/^(const|let) /gm, "var ") })).remove();
}

/** @param {string} html @param {Loader} load */
async function showPage(html, load) {
  const BLANK = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'/%3E";
  const page = new DOMParser().parseFromString(html, "text/html");

  /** takeLinks returns the elements that would load a file, with its link moved to data-later. @type {(selector: string, name: string) => HTMLElement[]} */
  const takeLinks = (selector, name) => [...page.querySelectorAll(`${selector}[${name}]:not([${name}^="data:"])`)].map(element => {
    element.setAttribute("data-later", element.getAttribute(name) ?? "");
    element.setAttribute(name, BLANK);
    return /** @type {HTMLElement} */ (element);
  });

  /** @param {HTMLElement[]} elements */
  const textsOf = elements => Promise.all(elements.map(element => load(element.dataset.later ?? "").then(textOf)));

  // The viewer's own pictures are for a browser that has no player.
  page.querySelectorAll("noscript, #picture, svg image, .inset img").forEach(element => element.remove());
  takeLinks("img", "src");
  takeLinks("source", "srcset");
  const [sheets, scripts] = await Promise.all([takeLinks("[rel=stylesheet]", "href"), takeLinks("script", "src")].map(textsOf));
  page.querySelectorAll("script").forEach(script => script.removeAttribute("src"));

  freshWindow();
  trolls.byId("page-style").textContent = sheets.join("").replace(/@font-face.*/g, ""); // The shell has the typeface.
  trolls.each("body > :not(#shell)", element => element.remove());
  document.body.append(...page.body.children);
  document.body.className = "";
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  scrollTo(0, 0);
  scripts.forEach(runScript);
  dispatchEvent(new Event("pageshow"));

  // Pictures come in the page's order. Paper needs the light ones, whatever the screen shows.
  const night = matchMedia("(prefers-color-scheme: dark)");
  async function showPictures() {
    for (const picture of [...night.matches ? document.querySelectorAll("source") : [], ...document.images]) {
      const link = picture.dataset.later;
      if (link) {
        delete picture.dataset.later;
        const { type, body } = await load(link);
        picture[picture.src ? "src" : "srcset"] = URL.createObjectURL(new Blob([body], { type }));
      }
    }
  }
  night.onchange = showPictures;
  return showPictures();
}
