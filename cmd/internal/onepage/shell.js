// A small browser: it keeps the addresses of the app's pages in its own hash, and shows the page that is named there.
//
// The start page's hash is the shell's as it is. Any other page's address is #/its/path&its-hash.
// A replay's ends with the link that makes its game, from &sum= on, for a browser that does not keep that replay.

/* global trolls, startProgram, leavePage, showPage, runScript, textOf */
(function () {
  "use strict";

  const { byId } = trolls, root = document.documentElement, wholeHash = trolls.place.hash;
  if (!trolls.capable || !("WebAssembly" in window)) {
    root.className = ""; // which shows what the page needs
    return;
  }

  /** @type {{held: Record<string, {Type: string, Body: string}>, worker: string}} */
  const { held, worker } = Reflect.get(window, "packed"), home = location.href.split("#")[0];
  const program = startProgram(worker, complain);
  let shownPath = "", shownGame = "";

  // The app remembers the language too, but the start page shows before the app runs.
  function recallLanguage() {
    try { return localStorage["trolls-language"] ?? ""; } catch { return ""; }
  }

  /** @param {string} code */
  function rememberLanguage(code) {
    root.lang = code;
    try { localStorage["trolls-language"] = code; } catch { /* it holds until the page closes */ }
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
    return Object.assign(new URL("http://app.invalid" + path), { hash: hash.replace(/^&/, ""), game });
  }

  /** href is the reverse. @param {string} link as the page has it */
  function href(link) {
    const { pathname, search, hash } = new URL(link, addressed());
    const path = pathname + search === "/" && hash ? "" : pathname + search;
    const game = pathname.split("/")[2] === shownPath.split("/")[2] && shownGame; // That part is a replay's id.
    return home + "#" + [path, hash.slice(1), game].filter(Boolean).join("&");
  }

  /** @param {string} link */
  function rename(link) {
    history.replaceState(history.state, "", href(link));
    shownPath = addressed().pathname;
    trolls.each("a[lang]", other => other.setAttribute("href", trolls.linkOf(other))); // Those name the page itself.
  }

  // A page's links become real ones, so that the browser itself follows them, and opens them in new tabs.
  new MutationObserver(() => {
    trolls.each('a[href]:not([href*=":"])', link => link.setAttribute("href", href(link.dataset.link = link.getAttribute("href") ?? "")));
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["href"] });

  // Pages and files.

  /** @param {string} address */
  const bytesHeld = address => Uint8Array.from(atob(held[address].Body), letter => letter.charCodeAt(0));

  /** @param {string} link as the page has it @returns {Promise<Reply>} */
  async function load(link, game = "") {
    const { pathname, search } = new URL(link, addressed()), address = pathname + search, own = address === "/" ? root.lang + "/" : address;
    return held[own] ? { type: held[own].Type, body: bytesHeld(own) } : program.get(address + "#" + encodeURIComponent(game));
  }

  /** @param {string} link @param {string | null} [name] */
  async function save(link, name) {
    const { body } = await load(link);
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([body])), download: name || link.split("/").pop() }).click();
  }

  /** visit leaves the page that is shown, for the one that the address names. @returns {Promise<unknown>} */
  async function visit() {
    const { pathname, search, hash, game } = addressed();
    trolls.place.write = trolls.place.load = () => {}; // The address is the next page's by now.
    leavePage();
    program.abandonAll();
    shownPath = "";
    byId("shell-waiting").hidden = false;
    const reply = await load(search, game);
    if (!reply.type.startsWith("text/html")) {
      if (!reply.redirect) { await save(pathname); } // A file was opened in a tab of its own, which goes on to its replay.
      if (search) { rememberLanguage(new URLSearchParams(search).get("lang") ?? ""); }
      rename((reply.redirect || ".") + hash);
      return visit();
    }
    shownPath = pathname;
    shownGame = reply.game || game;
    if (reply.game) { rename(hash); }
    byId("shell-waiting").hidden = true;
    return showPage(textOf(reply), load);
  }

  function reload() { visit().catch(error => byId("shell-stopped").hidden && complain(error)); }

  /** @type {Partial<Place>} */
  const lentPlace = {
    href, rename, reload, hash: () => addressed().hash,
    load: (link, done) => load(link).then(textOf).then(runScript).then(done, done)
  };
  Object.assign(window, { lentPlace, lentTransport: program.transport });

  // This comes before the page's own listeners, which therefore hear only of a change within their page.
  addEventListener("popstate", () => {
    const { pathname, search, game } = addressed();
    if (pathname + search !== shownPath || game !== shownGame) { reload(); }
  });
  addEventListener("click", event => {
    const link = /** @type {Element} */ (event.target).closest('[data-link][download], [data-link$=".txt"]');
    if (link && !event.defaultPrevented) {
      event.preventDefault();
      save(trolls.linkOf(link), link.getAttribute("download"));
    }
  });

  for (const [name, weight] of [["Regular", "400"], ["Bold", "700"]]) {
    document.fonts.add(new FontFace("Go", bytesHeld(`/assets/Go-${name}.woff`), { weight }));
  }
  root.lang = [recallLanguage(), ...navigator.languages].map(code => code.slice(0, 2)).find(code => held[code + "/"]) ?? "en";
  history.scrollRestoration = "manual"; // The browser would scroll the page that is being left.
  byId("shell-stopped").hidden = true; // A saved copy has it as it was.
  byId("shell-sandbox").hidden = origin !== "null" || location.protocol === "file:";
  reload();
})();
