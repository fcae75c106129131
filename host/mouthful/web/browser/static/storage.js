// Keeps a folder of Pyodide's file system in IndexedDB, as paths and their bytes.
//
// Each save is one transaction, so what is stored is always the folder as it was at some moment.
// The tab that opened the database last owns it, and a save by any other changes nothing.

const FILES = "files";
const OWNER = "owner";

class DisplacedError extends Error {}

// Loads the folder, and promises a function that stores it. `onTrouble` is given the key of the
// page's words for what is wrong, or "" once all is well again. The game goes on regardless.
export async function keeper(name, fileSystem, root, { onTrouble, onDisplaced }) {
  const folder = await StoredFolder.open(name, fileSystem, root).catch(() => null);
  let saving = Promise.resolve();

  async function save() {
    if (!folder) return onTrouble("storage_refused");
    try {
      await folder.save();
      onTrouble("");
    } catch (error) {
      if (error instanceof DisplacedError) onDisplaced();
      else onTrouble(error?.name === "QuotaExceededError" ? "storage_full" : "storage_refused");
    }
  }

  return () => {
    saving = saving.then(save);
  };
}

class StoredFolder {
  #name;
  #token = Math.random();
  #formerOwner; // at loading
  #fileSystem;
  #root;
  #stamps = new Map(); // of what is stored, by path

  static async open(name, fileSystem, root) {
    const folder = new StoredFolder(name, fileSystem, root);
    await folder.#load();
    return folder;
  }

  constructor(name, fileSystem, root) {
    [this.#name, this.#fileSystem, this.#root] = [name, fileSystem, root];
  }

  // One at a time.
  async save() {
    const transaction = await this.#transaction();
    const owner = await resultOf(transaction.objectStore(OWNER).get(OWNER));
    if (![this.#token, this.#formerOwner, undefined].includes(owner)) throw new DisplacedError();
    // With no owner, the browser has cleared its storage, and all is to be stored again.
    if (owner === undefined) this.#stamps.clear();
    transaction.objectStore(OWNER).put(this.#token, OWNER);
    const [store, stamps] = [transaction.objectStore(FILES), new Map(this.#walk())];
    for (const [path, stamp] of stamps) {
      if (stamp === this.#stamps.get(path)) continue;
      store.put(this.#fileSystem.readFile(this.#root + path), path);
    }
    for (const path of this.#stamps.keys()) {
      if (!stamps.has(path)) store.delete(path);
    }
    await completionOf(transaction);
    this.#stamps = stamps;
  }

  // Each has a connection of its own, since a browser may drop one that is kept.
  async #transaction() {
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => {
      for (const store of [FILES, OWNER]) opening.result.createObjectStore(store);
    };
    const database = await resultOf(opening);
    const transaction = database.transaction([FILES, OWNER], "readwrite");
    database.close(); // once the transaction is over
    return transaction;
  }

  async #load() {
    const transaction = await this.#transaction();
    const [store, owners] = [FILES, OWNER].map((name) => transaction.objectStore(name));
    const reads = [store.getAllKeys(), store.getAll(), owners.get(OWNER)];
    const [paths, contents, formerOwner] = await Promise.all(reads.map(resultOf));
    this.#formerOwner = formerOwner;
    owners.put(this.#token, OWNER);
    // Full storage may refuse even that, and its games must open all the same.
    await completionOf(transaction).catch(() => {});
    paths.forEach((path, index) => {
      this.#fileSystem.mkdirTree(this.#root + path.slice(0, path.lastIndexOf("/")));
      this.#fileSystem.writeFile(this.#root + path, contents[index]);
    });
    this.#stamps = new Map(this.#walk());
  }

  // Python replaces a file with a new one, so a change within a millisecond shows in its number.
  *#walk(folder = "") {
    for (const name of this.#fileSystem.readdir(this.#root + folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.#fileSystem.stat(this.#root + path);
      if (this.#fileSystem.isDir(mode)) yield* this.#walk(path);
      else yield [path, `${ino} ${size} ${+mtime}`];
    }
  }
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completionOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
