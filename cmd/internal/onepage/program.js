// The app's program, in a worker: it answers for addresses and calls, as the server does.

/* global askStore, trolls */
/* exported startProgram */

/** @typedef {{type: string, body: Uint8Array<ArrayBuffer>, redirect?: string, game?: string}} Reply what stands at an address */
/** @typedef {{id: number, address?: string, call?: string, lang?: string, body?: ArrayBuffer, abandon?: boolean}} Job */
/** @typedef {{line?: string, reply?: Reply, error?: string, over?: boolean}} JobNews */

/** @param {string} source the worker's script @param {(cause: string) => string} stopped tells the user, and returns its words */
function startProgram(source, stopped) {
  "use strict";

  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const root = document.documentElement;
  /** @type {Map<number, (news: JobNews) => void>} Job 0 is the program's start, which all others wait for. */
  const jobs = new Map();
  /** @type {Promise<unknown>} */
  let sent = new Promise(resolve => jobs.set(0, resolve));
  let lastJob = 0, death = "";

  /** @param {string} cause */
  function stop(cause) {
    const error = stopped(death = cause);
    jobs.forEach(hear => hear({ error, over: true }));
  }

  /** send keeps the jobs in order. It reads a body here, since WebKit lets no worker of a file read one. @param {Job} job @param {Blob} [body] */
  function send(job, body) {
    sent = sent.then(() => body?.arrayBuffer()).then(
      bytes => death ? stop(death) : worker.postMessage({ ...job, body: bytes }, bytes ? [bytes] : []),
      error => jobs.get(job.id)?.({ error: error.message, over: true }));
  }

  /** An abandoned job never ends. @param {number} id */
  const abandon = id => id && jobs.delete(id) && send({ id, abandon: true });

  /** @type {(job: Omit<Job, "id">, body?: Blob, hear?: (line: string) => void, signal?: AbortSignal) => Promise<JobNews>} */
  const start = (job, body, hear, signal) => new Promise(resolve => {
    const id = ++lastJob;
    jobs.set(id, ({ line, error, over, reply }) => {
      if (line || error) {
        hear?.(line ?? JSON.stringify({ error: { error: true, text: error } }));
      }
      if (over) {
        jobs.delete(id);
        resolve({ reply, error });
      }
    });
    signal?.addEventListener("abort", () => abandon(id));
    send({ ...job, id, lang: root.lang }, body);
  });

  worker.onerror = event => stop(event.message ?? event.type);
  worker.onmessage = ({ data }) => {
    if (data.stopped) {
      stop(data.stopped);
    } else if (data.method) {
      askStore(data).then(result => worker.postMessage({ result }), error => worker.postMessage({ error: String(error) }));
    } else {
      jobs.get(data.id)?.(data);
    }
  };
  addEventListener("DOMContentLoaded", () => {
    if (trolls.byId("notices")) { // Without them the file is cut short, and says so.
      worker.postMessage({ program: trolls.byId("program").textContent, lang: root.lang });
    }
  });

  return {
    /** @param {string} address @returns {Promise<Reply>} */
    get: address => start({ address }).then(({ reply, error }) => reply ?? Promise.reject(error)),

    /** @type {Api.Transport} */
    transport: (call, body, hear, signal) => start({ call }, body, hear, signal),

    /** abandonAll is for when a page is left, since every job is that page's. */
    abandonAll: () => [...jobs.keys()].forEach(abandon)
  };
}
