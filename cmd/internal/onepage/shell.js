// A small browser: it shows the app's pages in a frame, and keeps their addresses in its own hash.
//
// The start page's hash is the shell's as it is. Any other page's address is #/its/path&its-hash.

/* global trolls, startProgram, holdFiles, showPictures, textOf */
(function () {
  "use strict";

  if (!trolls.capable || !("WebAssembly" in window)) {
    document.documentElement.className = ""; // which shows what the page needs
    return;
  }

  /** @type {{held: Record<string, {Type: string, Body: string}>, stopped: Record<string, string>, worker: string}} */
  const { held, stopped, worker } = Reflect.get(window, "packed"), ORIGIN = "http://app.invalid", home = location.href.split("#")[0];
  const root = document.documentElement, night = matchMedia("(prefers-color-scheme: dark)");

  // The app remembers the language too, but the start page shows before the app runs.
  let lang = [recallLanguage(), ...navigator.languages].map(code => code.slice(0, 2)).find(code => code in stopped) ?? "en";
  const program = startProgram(worker, lang, cause => complain(`${stopped[lang]} (${cause})`));
  /** @type {Map<string, Reply>} */
  const assets = new Map();
  /** @type {{url: URL, frame: HTMLIFrameElement, life: AbortController} | undefined} */
  let shown;
  /** @type {AbortController | undefined} the page that is on its way */
  let coming;

  function recallLanguage() {
    try { return localStorage.getItem("trolls-language") ?? ""; } catch (_) { return ""; }
  }

  /** @param {string} code */
  function rememberLanguage(code) {
    root.lang = lang = code;
    try { localStorage.setItem("trolls-language", code); } catch (_) { /* it holds until the page closes */ }
  }

  /** @param {string} text */
  function complain(text) { return /** @type {HTMLElement} */ (document.getElementById("stopped")).textContent = text; }

  function addressed() {
    const [, path = "/", hash = ""] = /^#?(\/[^&]*)?&?(.*)$/.exec(location.hash) ?? [], url = new URL(ORIGIN);
    return Object.assign(url, { pathname: path, hash });
  }

  /** @param {URL} url */
  const linkTo = url => home + (url.pathname === "/" ? url.hash : "#" + url.pathname + url.hash.replace("#", "&"));

  /** @param {URL} url @param {Entry} entry */
  function record(url, entry) {
    try { history[entry === "new" ? "pushState" : "replaceState"](null, "", linkTo(url)); } catch (_) { /* a sandbox: a reload then starts afresh */ }
  }

  /** @param {URL} url @param {AbortSignal} signal @returns {Promise<Reply>} */
  async function get(url, signal) {
    const path = url.pathname, asset = /\/(assets|page)\/(?!scenes)[^/]+$/.exec(path)?.[0] ?? "";
    const own = !url.search && (held[asset] ?? held[path] ?? held[lang + path]);
    const reply = assets.get(asset) ??
      (own ? { type: own.Type, body: Uint8Array.from(atob(own.Body), letter => letter.charCodeAt(0)) }
        : await program.get(asset || path + url.search, signal));
    if (asset) { assets.set(asset, reply); }
    if (url.search && reply.lang) { rememberLanguage(reply.lang); }
    return reply;
  }

  /** visit shows the page at an address, or saves any other file. @param {URL} address @param {Entry} entry @param {string} [saveAs] */
  async function visit(address, entry, saveAs) {
    coming?.abort();
    const life = coming = new AbortController();
    root.classList.add("waiting");
    complain("");
    try {
      let url = address, reply = await get(url, life.signal);
      while (reply.redirect) {
        url = new URL(reply.redirect + url.hash, url);
        reply = await get(url, life.signal);
      }
      if (saveAs || !reply.type.startsWith("text/html")) {
        const href = URL.createObjectURL(new Blob([reply.body], { type: "application/octet-stream" }));
        Object.assign(document.createElement("a"), { href, download: saveAs || url.pathname.split("/").pop() }).click();
      } else {
        await show(url, textOf(reply), life, entry);
      }
    } catch (error) {
      complain(/** @type {Error} */ (error).message);
    }
    if (coming === life) { arrived(); }
  }

  function arrived() {
    coming = undefined;
    root.classList.remove("waiting");
  }

  /** @param {URL} url @param {string} html @param {AbortController} life @param {Entry} entry */
  async function show(url, html, life, entry) {
    const page = new DOMParser().parseFromString(html, "text/html"), frame = document.createElement("iframe");
    await holdFiles(page, link => get(new URL(link, url), life.signal));
    if (life.signal.aborted) { return; }
    page.head.prepend(Object.assign(page.createElement("script"), { textContent: "frameElement.lend(window)" }));
    Object.assign(frame, { className: "coming", title: "Trolls", allow: "fullscreen *; clipboard-write *", lend, srcdoc: "<!DOCTYPE html>" + page.documentElement.outerHTML });
    rememberLanguage(page.documentElement.lang);
    shown?.life.abort();
    shown?.frame.contentWindow?.dispatchEvent(new Event("pagehide")); // now, so that what it saves comes before the next page's calls
    shown = { url, frame, life };
    record(url, entry);
    arrived();
    document.body.append(frame);
  }

  /** lend gives a page what it would have from a browser and a server, before its scripts run. @param {typeof window} page */
  function lend(page) {
    const mine = shown;
    if (!mine || mine.frame.contentWindow !== page) { return; }
    const { frame, life } = mine, isHere = () => shown === mine && !coming;
    /** @type {Loader} */
    const load = link => get(new URL(link, mine.url), life.signal);

    /** @type {Place["go"]} */
    function go(link, entry = "new") {
      const url = new URL(link, mine?.url);
      if (shown !== mine) { return; }
      if (!url.hash || url.search || url.pathname !== mine?.url.pathname) { visit(url, entry); return; }
      record(url, entry);
      moveTo(url);
    }

    /** @type {Place} */
    const lentPlace = {
      home, go, hash: () => mine.url.hash, reload() { if (isHere()) { visit(mine.url, "same"); } },
      write(hash, entry) { if (isHere()) { record(mine.url = Object.assign(new URL(mine.url), { hash }), entry); } },
      rename(link) { if (isHere()) { record(mine.url = new URL(link, mine.url), "same"); } },
      load(link, done) {
        load(link).then(reply => page.document.body.append(Object.assign(page.document.createElement("script"), { textContent: textOf(reply) }))).then(done, done);
      }
    };
    Object.assign(page, { lentPlace, lentTransport: program.transport(lang, life.signal) });

    /** It comes after the page's own listeners. @param {MouseEvent} event */
    function follow(event) {
      const link = /** @type {Element} */ (event.target).closest?.("a[href]"), href = link?.getAttribute("href") ?? "";
      if (!link || event.defaultPrevented || event.button > 1 || /^(blob|data):/.test(href)) { return; }
      const url = new URL(href, mine?.url), saveAs = link.getAttribute("download");
      event.preventDefault();
      if (saveAs) {
        visit(url, "same", saveAs);
      } else if (event.button || event.ctrlKey || event.metaKey || event.shiftKey) {
        open(linkTo(url));
      } else {
        go(href);
      }
    }

    const fillPictures = () => showPictures(page, load).catch(() => {}); // a stopped program has said so
    page.addEventListener("click", follow);
    page.addEventListener("auxclick", follow);
    page.addEventListener("DOMContentLoaded", () => {
      const entitle = () => { document.title = page.document.title; };
      if (shown !== mine) { return; }
      document.querySelectorAll("iframe").forEach(other => other === frame || other.remove());
      frame.className = "";
      page.focus();
      entitle();
      new MutationObserver(entitle).observe(page.document.head, { subtree: true, childList: true });
      scrollToHash();
      fillPictures();
      night.addEventListener("change", fillPictures, { signal: life.signal });
    });
  }

  function scrollToHash() { shown?.frame.contentDocument?.getElementById(shown.url.hash.slice(1))?.scrollIntoView(); }

  /** moveTo is for an address that differs only in its hash. @param {URL} url */
  function moveTo(url) {
    if (!shown) { return; }
    coming?.abort();
    arrived();
    shown.url = url;
    shown.frame.contentWindow?.dispatchEvent(new Event("hashchange"));
    scrollToHash();
  }

  addEventListener("popstate", () => {
    const url = addressed();
    if (url.pathname === shown?.url.pathname) { moveTo(url); } else { visit(url, "same"); }
  });
  visit(addressed(), "same");
})();
