// Puts one of the app's pages into this document, in place of the last one.
//
// The pages share a window, since a real navigation would end the app's program. So what a browser
// does for each new page is done here: its files are loaded, and the last one's scripts are stopped.

/* exported holdFiles, replacePage, showPictures, runScript, textOf */
"use strict";

/** @typedef {(link: string) => Promise<Reply>} Loader takes an address as the page has it */

const browsers = { setTimeout, requestAnimationFrame, matchMedia, ResizeObserver }, lastingNames = Object.keys(window);

/** @param {Reply} reply */
function textOf(reply) { return new TextDecoder().decode(reply.body); }

/** holdFiles puts a page's scripts and style sheets inside it. Its pictures wait for showPictures. @param {Document} page @param {Loader} load */
function holdFiles(page, load) {
  const FONT = /url\(([\w-]+\.woff)\)/g;

  /** @param {Element} link */
  async function holdStyle(link) {
    let sheet = textOf(await load(link.getAttribute("href") ?? ""));
    for (const [mention, name] of sheet.matchAll(FONT)) {
      const { body } = await load("/assets/" + name);
      sheet = sheet.replace(mention, `url(data:font/woff;base64,${btoa(String.fromCharCode(...body))})`);
    }
    link.replaceWith(Object.assign(page.createElement("style"), { textContent: sheet }));
  }

  /** @param {Element} script */
  async function holdScript(script) {
    script.textContent = textOf(await load(script.getAttribute("src") ?? ""));
    script.removeAttribute("src");
  }

  // The viewer's own pictures are for a browser that has no player.
  page.querySelectorAll("noscript, #picture, svg image, .inset img").forEach(element => element.remove());
  for (const name of ["src", "srcset"]) {
    page.querySelectorAll(`:is(img, source)[${name}]:not([${name}^="data:"])`).forEach(element => {
      element.setAttribute("data-later", element.getAttribute(name) ?? "");
      element.setAttribute(name, `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`);
    });
  }
  return Promise.all([...[...page.querySelectorAll("link[rel=stylesheet]")].map(holdStyle), ...[...page.querySelectorAll("script[src]")].map(holdScript)]);
}

/** confine makes all that a page's scripts wait for end with the page. @param {AbortSignal} signal */
function confine(signal) {
  /** @type {(callback: Function) => (...values: unknown[]) => unknown} */
  const whileShown = callback => (...values) => signal.aborted || callback(...values);

  /** @param {EventTarget} target */
  function confineListeners(target) {
    target.addEventListener = (type, listener, options) =>
      EventTarget.prototype.addEventListener.call(target, type, listener, { capture: options === true, ...Object(options), signal });
    signal.addEventListener("abort", () => {
      for (const name in target) {
        if (name.startsWith("on")) { Reflect.set(target, name, null); }
      }
    });
    return target;
  }

  const { setTimeout, requestAnimationFrame, matchMedia, ResizeObserver } = browsers;
  confineListeners(document);
  Object.assign(confineListeners(window), {
    setTimeout: (/** @type {Function} */ callback, /** @type {number} */ ms) => setTimeout(whileShown(callback), ms),
    requestAnimationFrame: (/** @type {Function} */ callback) => requestAnimationFrame(whileShown(callback)),
    matchMedia: (/** @type {string} */ query) => confineListeners(matchMedia(query)),
    ResizeObserver: function (/** @type {Function} */ callback) { return new ResizeObserver(whileShown(callback)); }
  });
}

/** runScript declares a script's global names with var, since a window takes each const or let only once. @param {string} source */
function runScript(source) {
  const script = Object.assign(document.createElement("script"), { textContent: source.replace(/^(const|let) /gm, "var ") });
  document.head.appendChild(script).remove();
}

/**
 * replacePage shows a page that holds its files. No script stays in the document, where a saved copy would run it.
 * @param {Document} page
 * @param {AbortSignal} life
 * @param {object} lent names that its scripts find in the window
 */
function replacePage(page, life, lent) {
  const scripts = [...page.scripts].map(script => script.text);
  for (const script of page.scripts) { script.text = ""; }
  for (const name of Object.keys(window)) {
    if (!lastingNames.includes(name)) { Reflect.set(window, name, undefined); }
  }
  confine(life);
  Object.assign(window, lent);
  document.querySelectorAll("head > style:not([id]), body > :not(#shell)").forEach(element => element.remove());
  document.head.append(...page.head.querySelectorAll("style"));
  document.body.append(...page.body.children);
  document.body.className = "";
  document.title = page.title;
  scrollTo(0, 0);
  scripts.forEach(runScript);
}

/** showPictures fills them in, in the page's order. Paper needs the light ones, whatever the screen shows. @param {Loader} load */
async function showPictures(load) {
  const dark = [...document.querySelectorAll("source")].filter(source => matchMedia(source.media).matches);
  for (const picture of [...dark, ...document.images]) {
    const link = picture.dataset.later;
    if (link) {
      delete picture.dataset.later;
      const { type, body } = await load(link);
      picture[picture.src ? "src" : "srcset"] = URL.createObjectURL(new Blob([body], { type }));
    }
  }
}
