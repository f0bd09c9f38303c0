
// The worker's own script, after Go's. It starts the program, and passes messages between that and the page.

(function () {
  "use strict";

  /** @type {Map<number, (outcome: {result?: unknown, error?: string}) => void>} */
  const tickets = new Map();
  let lastTicket = 0;
  /** @type {(take: (job: Job, body: Uint8Array) => void) => void} */
  let ready;
  /** @type {Promise<(job: Job, body: Uint8Array) => void>} */
  const taker = new Promise(resolve => { ready = resolve; });

  /** compile is apart from run, which never ends, so that the program's bytes can be freed. @param {string} base64 */
  async function compile(base64) {
    const text = atob(base64), packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) { packed[i] = text.charCodeAt(i); }
    const bytes = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** @param {WebAssembly.Module} program @param {string} lang */
  async function run(program, lang) {
    const go = new (Reflect.get(self, "Go"))();
    Reflect.set(self, "shell", {
      lang, ready,
      tell: (/** @type {JobNews} */ news) => postMessage(news),

      /** @param {StoreRequest} request */
      store: request => new Promise(resolve => {
        tickets.set(++lastTicket, resolve);
        postMessage({ ...request, ticket: lastTicket });
      }),

      // A message to itself waits behind the page's, and no browser slows it as it may a timer.
      pause: () => new Promise(resolve => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(null);
      })
    });
    await go.run(await WebAssembly.instantiate(program, go.importObject));
  }

  onmessage = ({ data }) => {
    if (data.program) {
      const { lang } = data;
      compile(data.program).then(program => run(program, lang)).then(() => "exit", String).then(stopped => postMessage({ stopped }));
      delete data.program;
    } else if (data.ticket) {
      tickets.get(data.ticket)?.(data);
      tickets.delete(data.ticket);
    } else {
      taker.then(take => take(data, new Uint8Array(data.body ?? 0)));
    }
  };
})();
