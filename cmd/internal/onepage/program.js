// The app's program, in a worker: it answers for addresses and calls, as the server does.

/* global newStore */
/* exported startProgram */

/** @typedef {{type: string, body: Uint8Array<ArrayBuffer>, redirect?: string, lang?: string}} Reply what stands at an address */
/** @typedef {{id: number, address?: string, call?: string, lang?: string, body?: Blob, abandon?: boolean}} Job */
/** @typedef {{id: number, line?: string, reply?: Reply, error?: string, over?: boolean}} JobNews */

/** @param {string} source the worker's script @param {string} lang to speak unless another is remembered @param {() => string} stopped tells the user, and returns its words */
function startProgram(source, lang, stopped) {
  "use strict";

  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))), store = newStore();
  /** @type {Map<number, (news: JobNews) => void>} */
  const jobs = new Map();
  let lastJob = 0, dead = false;

  function stop() {
    dead = true;
    const error = stopped();
    jobs.forEach((hear, id) => hear({ id, error, over: true }));
    jobs.clear();
  }

  /** start returns the way to abandon a job. @param {Omit<Job, "id">} job @param {(news: JobNews) => void} hear */
  function start(job, hear) {
    const id = ++lastJob;
    jobs.set(id, hear);
    if (dead) { setTimeout(stop); } else { worker.postMessage({ ...job, id }); }
    return () => { if (jobs.delete(id)) { worker.postMessage({ id, abandon: true }); } };
  }

  worker.onerror = stop;
  worker.onmessage = ({ data }) => {
    if (data.stopped) {
      stop();
    } else if (data.ticket) {
      store(data).then(result => ({ result }), error => ({ error: error?.message || error?.name || String(error) }))
        .then(outcome => worker.postMessage({ ticket: data.ticket, ...outcome }));
    } else {
      const hear = jobs.get(data.id);
      if (data.over) { jobs.delete(data.id); }
      hear?.(data);
    }
  };
  addEventListener("DOMContentLoaded", () => {
    const program = /** @type {HTMLTemplateElement} */ (document.getElementById("program"));
    worker.postMessage({ program: program.content.textContent, lang });
    program.remove();
  });

  return {
    /** @param {string} address @param {AbortSignal} signal @returns {Promise<Reply>} */
    get: (address, signal) => new Promise((resolve, reject) => {
      signal.addEventListener("abort", start({ address }, ({ reply, error }) => reply ? resolve(reply) : reject(new Error(error))));
    }),

    /** transport carries a page's calls, until a signal says that it has gone. @type {(lang: string, signal: AbortSignal) => Api.Transport} */
    transport: (speaks, signal) => (call, body, hear, over) => {
      const abandon = start({ call, lang: speaks, body }, news => {
        if (news.line || news.error) { hear([news.line ?? JSON.stringify({ error: { error: true, text: news.error } })]); }
        if (news.over) {
          signal.removeEventListener("abort", abandon);
          over();
        }
      });
      signal.addEventListener("abort", abandon);
      return abandon;
    }
  };
}
