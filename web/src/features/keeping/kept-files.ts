// The files that the user has asked this browser to keep.
import type { FileId } from './format.ts';

const name = 'tablewash';
const version = 1;
const store = 'files';

const keyOf = (file: FileId): IDBValidKey => [file.name, file.size];

const answerOf = <Value>(request: IDBRequest<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function inStore<Value>(ask: (files: IDBObjectStore) => IDBRequest<Value>): Promise<Value> {
  const opening = indexedDB.open(name, version);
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

export const storeFile = (file: File): Promise<unknown> => inStore((files) => files.put(file, keyOf(file)));
export const storedFile = (file: FileId): Promise<File | undefined> => inStore((files) => files.get(keyOf(file)));
export const eraseFile = (file: FileId): Promise<unknown> => inStore((files) => files.delete(keyOf(file)));
export const eraseFiles = (): Promise<unknown> => answerOf(indexedDB.deleteDatabase(name));
