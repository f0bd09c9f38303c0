// What all pages share, and the viewer's state as an address. ES5, for browsers of 2012.
//
// The state travels in the hash, as in move-0007.html#move=9&speed=5, because
// storage is not to be had on file:// everywhere.

/* exported trolls, address */

/**
 * @typedef {object} State
 * @property {number} position a move's number; then the final position, and then the frames of the variations
 * @property {boolean} playing
 * @property {boolean} highlights it is they that play, or that were paused
 * @property {number} speed in steps a second; 0 is the replay's own
 * @property {string} step "move", "collapse" or "mistake"
 * @property {boolean} above the stage shows a table of heights
 * @property {string} look the part of the board that is shown from above, as "ROW,COL,SIDE"; "" is the usual one
 * @property {string} page the id of the part of one file that is shown; "" is the moves
 */

/** @typedef {"new" | "same" | "passing"} Entry of the history. A passing change may wait for a later one. */

/**
 * @typedef {object} Place the browser's address, and the ways to change it
 * @property {() => string} hash without what the text or the program that carried a link has added to it
 * @property {(link: string) => string} href turns a link of the page's into one that the browser can follow
 * @property {(hash: string, entry: Entry) => void} write changes the hash, and nothing else
 * @property {(url: string, entry?: Entry) => void} go leaves for another page; by default, in a new entry
 * @property {(url: string) => void} rename gives the page another address, without loading that
 * @property {() => void} reload
 * @property {(url: string, done: () => void) => void} load runs a script, or fails to
 */

var trolls = {
  /** @type {Place} */
  place: {
    hash: function () { return location.hash.replace(/&amp;/g, "&").replace(/[?&](utm_\w+|fbclid|gclid)=[^&]*|[.,;:!?)]+$/g, ""); },
    href: function (link) { return link[0] === "#" ? location.href.split("#")[0] + link : link; },
    write: function (hash, entry) {
      var url = trolls.place.href(hash || "#");
      if (entry === "new") { history.pushState(null, "", url); } else { history.replaceState(history.state, "", url); }
    },
    go: function (url, entry) { location[entry === "same" ? "replace" : "assign"](trolls.place.href(url)); },
    rename: function (url) { history.replaceState(null, "", url); },
    reload: function () { location.reload(); },
    load: function (url, done) {
      var script = document.createElement("script");
      script.src = url;
      script.onload = script.onerror = done;
      document.body.appendChild(script);
    }
  },

  // The player needs Chrome 109 or Firefox 115. Chrome gained the unit dvh in 108, and Firefox the streams in 113.
  capable: "DecompressionStream" in window && CSS.supports("height", "1dvh"),
  byId: function (/** @type {string} */ id) { return /** @type {HTMLElement} */ (document.getElementById(id)); },
  each: function (/** @type {string} */ selector, /** @type {(element: HTMLElement) => void} */ visit) {
    trolls.all(selector).forEach(visit);
  },
  /** @param {string} selector @param {Element} [within] @returns {any[]} */
  all: function (selector, within) { return Array.prototype.slice.call((within || document).querySelectorAll(selector)); },

  /** linkOf returns a link's href as its page gave it, since trolls.html puts the whole address there. @param {Element | null} link */
  linkOf: function (link) { return link && link.hasAttribute("href") && (link.getAttribute("data-link") || link.getAttribute("href")) || ""; }
};
if ("lentPlace" in window) { Object.assign(trolls.place, window.lentPlace); } // trolls.html has other addresses, and no server.
document.documentElement.className = trolls.capable ? "capable" : "";

var address = (function () {
  "use strict";

  // WebKit throws after 100 changes in 10 s. These allow at most 48.
  var SPACING = 260, BURST = 9 * SPACING; // ms

  /** @type {{hash: string, entry: Entry} | null} */
  var waiting = null;
  var due = 0, timer = 0;

  function flush() {
    var now = Date.now(), wait = due - now - (waiting && waiting.entry === "passing" ? 0 : BURST);
    clearTimeout(timer);
    if (!waiting) { return; }
    if (wait > 0) { timer = setTimeout(flush, wait); return; }
    due = Math.max(due, now) + SPACING;
    try {
      trolls.place.write(waiting.hash, waiting.entry);
    } catch (_) {
      // An old browser, or a sandboxed frame: a reload then starts afresh.
    }
    waiting = null;
  }

  /** @param {string} link @param {string} pattern */
  function part(link, pattern) { return (new RegExp("[#&]" + pattern + "(?:&|$)").exec(link) || ["", ""])[1]; }

  return {
    /** positionOf returns the position that a link leads to, or -1. @param {string} link @param {number} count of moves */
    positionOf: function (link, count) {
      var name = part(link, "move=(\\d+|final)") || (/(?:^|\/|move-)(\d+|final)\.html(?:#|$)/.exec(link) || [])[1];
      var frame = part(link, "variation=(\\d+)");
      if (frame) { return count + 1 + Number(frame); }
      return name === "final" ? count + 1 : name ? Math.min(count, Number(name)) : -1;
    },

    /** link is the reverse, as a part of a hash. @param {number} k @param {number} count */
    link: function (k, count) { return k > count + 1 ? "variation=" + (k - count - 1) : "move=" + (k > count ? "final" : k); },

    /** stem names a position's files. @param {number} k @param {number} count */
    stem: function (k, count) { return k > count + 1 ? "variation" : k > count ? "final" : "move-" + (k < 10000 ? ("000" + k).slice(-4) : k); },

    /** read gives a position of -1 if the hash has none. @param {string} hash @param {number} count @returns {State} */
    read: function (hash, count) {
      return {
        position: address.positionOf(hash, count), playing: !!part(hash, "(play)"), highlights: !!part(hash, "(highlights)"),
        speed: Number(part(hash, "speed=([\\d.]+)")) || 0, step: part(hash, "(collapse|mistake)s") || "move",
        above: !!part(hash, "(above)"), look: part(hash, "look=(\\d+,\\d+,\\d+)"),
        page: part(hash, "(\\w+-page|(?:lesson|place|mistake)-[\\w-]+)")
      };
    },

    /** hash is the reverse of read. @param {State} s @param {number} count */
    hash: function (s, count) {
      return ("#" + [
        s.position >= 0 && address.link(s.position, count), s.speed && "speed=" + s.speed,
        s.step !== "move" && s.step + "s", s.highlights && "highlights", s.above && "above", s.look && "look=" + s.look,
        s.page, s.playing && "play"
      ].filter(Boolean).join("&")).replace(/^#$/, "");
    },

    /** write puts a hash in the history, as soon as browsers allow. @param {string} hash @param {Entry} entry */
    write: function (hash, entry) {
      if (waiting && entry === "new") { address.write(waiting.hash, "same"); } // the place that Back will return to
      waiting = { hash: hash, entry: waiting && waiting.entry === "new" ? "new" : entry };
      flush();
    },

    /** forget drops what is waiting, once the user has gone to another entry. */
    forget: function () { waiting = null; }
  };
})();
