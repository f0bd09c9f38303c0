
// The worker's own script, after Go's. It starts the program, and passes messages between that and the page.

(function () {
  "use strict";

  /** @type {(outcome: {result?: unknown, error?: string}) => void} The app asks its store for one thing at a time. */
  let stored;

  /** @type {Record<string, any>} The program adds take, to which the page's jobs go. */
  const shell = {
    /** @param {StoreRequest} request */
    store: request => new Promise(resolve => {
      stored = resolve;
      postMessage(request);
    }),

    // A message to itself waits behind the page's, and no browser slows it as it may a timer.
    pause: () => new Promise(resolve => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    })
  };
  Object.assign(self, { shell });

  /** compile is apart from run, which never ends, so that the program's bytes can be freed. @param {string} base64 */
  async function compile(base64) {
    const text = atob(base64), packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) { packed[i] = text.charCodeAt(i); }
    const bytes = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** @param {WebAssembly.Module} program */
  async function run(program) {
    const go = new (Reflect.get(self, "Go"))();
    await go.run(await WebAssembly.instantiate(program, go.importObject));
    return "exit";
  }

  onmessage = ({ data }) => {
    if (data.id) {
      shell.take(data, new Uint8Array(data.body ?? 0));
    } else if (data.lang) {
      shell.lang = data.lang;
      compile(data.program).then(run).catch(String).then(stopped => postMessage({ stopped }));
      delete data.program;
    } else {
      stored(data);
    }
  };
})();
