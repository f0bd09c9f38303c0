// Makes one of the app's pages fit for a frame, where it can load nothing itself.

/* exported holdFiles, showPictures, textOf */

/** @typedef {(url: string) => Promise<Reply>} Loader takes an address as the page has it */

/** @param {Reply} reply */
function textOf(reply) { return new TextDecoder().decode(reply.body); }

/** holdFiles puts a page's scripts and style sheets inside it. Its pictures wait for showPictures. @param {Document} page @param {Loader} load */
async function holdFiles(page, load) {
  "use strict";

  const FONT = /url\(([\w-]+\.woff)\)/g;

  /** @param {Element} link */
  async function holdStyle(link) {
    const href = link.getAttribute("href") ?? "";
    let sheet = textOf(await load(href));
    for (const [mention, name] of [...sheet.matchAll(FONT)]) {
      const { body } = await load(href.replace(/[^/]*$/, name));
      sheet = sheet.replace(mention, `url(data:font/woff;base64,${btoa(Array.from(body, byte => String.fromCharCode(byte)).join(""))})`);
    }
    link.replaceWith(Object.assign(page.createElement("style"), { textContent: sheet }));
  }

  /** @param {Element} script */
  async function holdScript(script) {
    script.textContent = textOf(await load(script.getAttribute("src") ?? ""));
    script.removeAttribute("src");
  }

  // The viewer's own pictures are for a browser that has no player.
  page.querySelectorAll("noscript, link[rel=preload], #picture, svg image, .inset img").forEach(element => element.remove());
  for (const name of ["src", "srcset"]) {
    page.querySelectorAll(`:is(img, source)[${name}]:not([${name}^="data:"])`).forEach(element => {
      element.setAttribute("data-later", element.getAttribute(name) ?? "");
      element.setAttribute(name, `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`);
    });
  }
  await Promise.all([...[...page.querySelectorAll("link[rel=stylesheet]")].map(holdStyle), ...[...page.querySelectorAll("script[src]")].map(holdScript)]);
}

/** showPictures fills in those of the present theme, in the page's order. @param {typeof window} frame @param {Loader} load */
async function showPictures(frame, load) {
  "use strict";

  for (const image of frame.document.querySelectorAll("img")) {
    const source = image.parentElement?.querySelector("source"), shown = source && frame.matchMedia(source.media).matches ? source : image;
    const url = shown.dataset.later;
    if (url) {
      delete shown.dataset.later;
      const { type, body } = await load(url);
      shown.setAttribute(shown === image ? "src" : "srcset", frame.URL.createObjectURL(new Blob([body], { type })));
    }
  }
}
