// The app's store, in the browser's database. It runs beside the page, since a worker from a file may be refused one.

/* exported askStore */
"use strict";

/** @typedef {{method: "getAllKeys" | "get" | "put" | "delete", values: [any]}} StoreRequest to the database's one table */

/** @type {unknown} */
let askedToPersist;

/** askStore opens the database each time, since a browser may close it at any moment. @param {StoreRequest} request */
async function askStore({ method, values }) {
  const ENTRIES = "entries", opening = indexedDB.open("trolls", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(ENTRIES);
  await new Promise(resolve => { opening.onsuccess = opening.onerror = resolve; });
  if (opening.error) { throw opening.error; }
  if (method === "put") { // Without this, a browser that is short of room may delete the database.
    askedToPersist ??= navigator.storage?.persist().catch(() => false);
  }
  const transaction = opening.result.transaction(ENTRIES, method.startsWith("get") ? "readonly" : "readwrite");
  const request = transaction.objectStore(ENTRIES)[method](...values);
  opening.result.close(); // It waits for the transaction.
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error); // as when the storage is full
  });
}
