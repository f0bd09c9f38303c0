// The app's store, in the browser's database. It runs beside the page, since a worker from a file may be refused one.

/* exported newStore */

/** @typedef {{act: "keys" | "load" | "save" | "delete", shelf: string, key: string, content?: Uint8Array}} StoreRequest */

function newStore() {
  "use strict";

  const ENTRIES = "entries";

  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  /** @type {unknown} */
  let persisted;

  /** @returns {Promise<IDBDatabase>} */
  const open = () => new Promise((resolve, reject) => {
    const opening = indexedDB.open("trolls", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ENTRIES);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });

  /** @param {StoreRequest} request @returns {Promise<string[] | Uint8Array | undefined>} */
  async function transact({ act, shelf, key, content }) {
    opened ??= open();
    const database = await opened, name = shelf + "/" + key;
    const transaction = database.transaction(ENTRIES, act === "save" || act === "delete" ? "readwrite" : "readonly"), entries = transaction.objectStore(ENTRIES);
    /** @type {IDBRequest} */
    const request = {
      keys: () => entries.getAllKeys(IDBKeyRange.bound(name, name + "~")), load: () => entries.get(name),
      save: () => entries.put(content, name), delete: () => entries.delete(name)
    }[act]();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error); // as when the storage is full
    });
    return act === "keys" ? request.result.map((/** @type {string} */ found) => found.slice(name.length)) : request.result;
  }

  return (/** @type {StoreRequest} */ request) => {
    if (request.act === "save") { // Without this, a browser that is short of room may delete the database.
      persisted ??= navigator.storage?.persist().catch(() => false);
    }
    // A browser may close the database at any time.
    return transact(request).catch(() => {
      opened?.then(database => database.close(), () => {});
      opened = undefined;
      return transact(request);
    });
  };
}
