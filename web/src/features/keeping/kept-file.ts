// The one file that the user has asked this browser to keep.
const name = 'tablewash';
const store = 'file';

const answerOf = <Value>(request: IDBRequest<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function inStore<Value>(ask: (files: IDBObjectStore) => IDBRequest<Value>): Promise<Value> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store);
  const database = await answerOf(opening);
  const transaction = database.transaction(store, 'readwrite');
  const request = ask(transaction.objectStore(store));
  database.close();
  // A full disk shows only when the transaction ends.
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const storeFile = (file: File): Promise<unknown> => inStore((files) => files.put(file, store));
export const storedFile = (): Promise<File | undefined> => inStore((files) => files.get(store));
export const eraseFile = (): Promise<unknown> => answerOf(indexedDB.deleteDatabase(name));
