// A small browser: it keeps the addresses of the app's pages in its own hash, and shows the page that is named there.
//
// The start page's hash is the shell's as it is. Any other page's address is #/its/path&its-hash.
// A replay's ends with the link that makes its game, from &sum= on, for a browser that does not keep that replay.

/* global trolls, startProgram, holdFiles, replacePage, runScript, showPictures, textOf */
(function () {
  "use strict";

  const { byId } = trolls, root = document.documentElement, wholeHash = trolls.place.hash;
  if (!trolls.capable || !("WebAssembly" in window)) {
    root.className = ""; // which shows what the page needs
    return;
  }

  /** @type {{held: Record<string, {Type: string, Body: string}>, worker: string}} */
  const { held, worker } = Reflect.get(window, "packed"), ORIGIN = "http://app.invalid", home = location.href.split("#")[0];

  // The app remembers the language too, but the start page shows before the app runs.
  root.lang = [recallLanguage(), ...navigator.languages].map(code => code.slice(0, 2)).find(code => code + "/" in held) ?? "en";
  const program = startProgram(worker, root.lang, complain);
  /** It ends when the page that is shown, or is on its way, is left. */
  let life = new AbortController();
  let shownPath = "", shownGame = "";

  function recallLanguage() {
    try { return localStorage.getItem("trolls-language") ?? ""; } catch (_) { return ""; }
  }

  /** @param {string} code */
  function rememberLanguage(code) {
    root.lang = code;
    try { localStorage.setItem("trolls-language", code); } catch (_) { /* it holds until the page closes */ }
  }

  /** complain says that the app has stopped, and returns its words. @param {string} cause */
  function complain(cause) {
    byId("shell-cause").textContent = cause;
    byId("shell-stopped").hidden = false;
    return byId("shell-stopped").innerText;
  }

  // Addresses.

  /** addressed returns the page's own address, and the link to its game. */
  function addressed() {
    const [, path = "/", hash, game = ""] = /^#?(\/[^&]*)?(.*?)(?:&(sum=.*))?$/.exec(wholeHash()) ?? [];
    return Object.assign(new URL(ORIGIN + path), { hash: hash.replace(/^&/, ""), game });
  }

  /** @param {string} path */
  const replayOf = path => path.split("/")[2];

  /** href is the reverse. @param {string | URL} link as the page has it */
  function href(link) {
    const { pathname, search, hash } = new URL(link, addressed()), game = replayOf(pathname) === replayOf(shownPath) && shownGame;
    const path = pathname === "/" && !search && hash ? "" : pathname + search;
    return `${home}#${[path, hash.slice(1), game].filter(Boolean).join("&")}`;
  }

  // A page's links become real ones, so that the browser itself follows them, and opens them in new tabs.
  new MutationObserver(() => {
    trolls.each('a[href]:not([href*=":"])', link => link.setAttribute("href", href(link.dataset.link = link.getAttribute("href") ?? "")));
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["href"] });

  // Pages and files.

  /** @param {URL & {game?: string}} url @returns {Promise<Reply>} */
  async function get({ pathname, search, game = "" }) {
    const own = !search && (held[pathname] ?? held[root.lang + pathname]);
    return own ? { type: own.Type, body: Uint8Array.from(atob(own.Body), letter => letter.charCodeAt(0)) }
      : program.get(`${pathname}${search}#${encodeURIComponent(game)}`, life.signal);
  }

  /** @param {string} link @param {string} name */
  async function save(link, name) {
    const { body } = await get(new URL(link, addressed()));
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([body])), download: name || link.split("/").pop() }).click();
  }

  /** visit leaves the page that is shown, for the one that the address names. */
  async function visit() {
    trolls.place.write = () => {}; // The address is the next page's by now.
    dispatchEvent(new Event("pagehide"));
    life.abort();
    const { signal } = life = new AbortController(), url = addressed();
    shownPath = "";
    byId("shell-waiting").hidden = false;
    const reply = await get(url);
    if (url.search && reply.lang) { rememberLanguage(reply.lang); }
    if (!reply.type.startsWith("text/html")) {
      if (!reply.redirect) { await save(url.href, ""); } // A file was opened in a tab of its own, which goes on to its replay.
      shownGame = "";
      history.replaceState(history.state, "", href((reply.redirect || ".") + url.hash));
      return visit();
    }

    /** @type {Loader} */
    const load = link => signal.aborted ? new Promise(() => {}) : get(new URL(link, url));
    const page = new DOMParser().parseFromString(textOf(reply), "text/html");
    await holdFiles(page, load);
    if (signal.aborted) { return; }
    shownPath = url.pathname;
    shownGame = reply.game || url.game;
    if (reply.game) { history.replaceState(history.state, "", href(url)); }
    rememberLanguage(page.documentElement.lang);
    byId("shell-waiting").hidden = true;

    /** @type {Partial<Place>} */
    const lentPlace = {
      href, reload, hash: () => addressed().hash,
      rename(link) { history.replaceState(null, "", href(shownPath = link)); },
      load: (link, done) => load(link).then(script => runScript(textOf(script))).then(done, done)
    };
    replacePage(page, signal, { lentPlace, lentTransport: program.transport(root.lang, signal) });
    const fillPictures = () => showPictures(load).catch(() => {}); // a stopped program has said so
    matchMedia("(prefers-color-scheme: dark)").onchange = fillPictures;
    fillPictures();
    await Promise.all([...document.fonts].map(font => font.load())); // Until then, the page has not its true length.
    if (!signal.aborted) { dispatchEvent(new Event("pageshow")); }
  }

  function reload() { visit().catch(error => byId("shell-stopped").hidden && complain(error.message)); }

  // This comes before the page's own listeners, which therefore hear only of a change within their page.
  addEventListener("popstate", () => {
    const { pathname, search } = addressed();
    if (pathname + search !== shownPath) { reload(); }
  });
  addEventListener("click", event => {
    const link = /** @type {Element} */ (event.target).closest('[data-link][download], [data-link$=".txt"]');
    if (link && !event.defaultPrevented) {
      event.preventDefault();
      save(trolls.linkOf(link), link.getAttribute("download") ?? "");
    }
  });
  history.scrollRestoration = "manual"; // The browser would scroll the page that is being left.
  byId("shell-stopped").hidden = true; // A saved copy has it as it was.
  byId("shell-sandbox").hidden = origin !== "null" || location.protocol === "file:";
  reload();
})();
