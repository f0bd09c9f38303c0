// The app's program, in a worker: it answers for addresses and calls, as the server does.

/* global newStore */
/* exported startProgram */

/** @typedef {{type: string, body: Uint8Array<ArrayBuffer>, redirect?: string, game?: string, lang?: string}} Reply what stands at an address */
/** @typedef {{id: number, address?: string, call?: string, lang?: string, body?: ArrayBuffer, abandon?: boolean}} Job */
/** @typedef {{id: number, line?: string, reply?: Reply, error?: string, over?: boolean}} JobNews */

/** @param {string} source the worker's script @param {string} lang to speak unless another is remembered @param {(cause: string) => string} stopped tells the user, and returns its words */
function startProgram(source, lang, stopped) {
  "use strict";

  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))), store = newStore();
  /** @type {Map<number, (news: JobNews) => void>} */
  const jobs = new Map();
  let lastJob = 0, death = "", sent = Promise.resolve();

  /** @param {string} cause */
  function stop(cause) {
    const error = stopped(death = cause);
    jobs.forEach((hear, id) => hear({ id, error, over: true }));
    jobs.clear();
  }

  /** send keeps the jobs in order. It reads a body here, since WebKit lets no worker of a file read one. @param {Job} job @param {Blob} [body] */
  function send(job, body) {
    sent = sent.then(() => body?.arrayBuffer()).then(
      bytes => death ? stop(death) : worker.postMessage({ ...job, body: bytes }, bytes ? [bytes] : []),
      error => jobs.get(job.id)?.({ id: job.id, error: error.message, over: true }));
  }

  /** start returns the way to abandon a job. @param {Omit<Job, "id">} job @param {(news: JobNews) => void} hear @param {Blob} [body] */
  function start(job, hear, body) {
    const id = ++lastJob;
    jobs.set(id, hear);
    send({ ...job, id }, body);
    return () => { if (jobs.delete(id)) { send({ id, abandon: true }); } };
  }

  worker.onerror = event => stop(event.message ?? event.type);
  worker.onmessage = ({ data }) => {
    if (data.stopped) {
      stop(data.stopped);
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
    worker.postMessage({ program: document.getElementById("program")?.textContent, lang });
  });

  return {
    /** @param {string} address @param {AbortSignal} signal @returns {Promise<Reply>} */
    get: (address, signal) => new Promise((resolve, reject) => {
      signal.addEventListener("abort", start({ address }, ({ reply, error }) => reply ? resolve(reply) : reject(new Error(error))));
    }),

    /**
     * transport carries a page's calls, until a signal says that it has gone.
     * @type {(lang: string, life: AbortSignal) => Api.Transport}
     */
    transport: (speaks, life) => (call, body, hear, signal) => new Promise(resolve => {
      const abandon = start({ call, lang: speaks }, ({ line, error, over }) => {
        if (line || error) {
          hear(line ?? JSON.stringify({ error: { error: true, text: error } }));
        }
        if (over) {
          life.removeEventListener("abort", abandon);
          resolve(over);
        }
      }, body);
      life.addEventListener("abort", abandon);
      signal?.addEventListener("abort", abandon);
    })
  };
}
