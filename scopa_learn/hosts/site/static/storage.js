// Keeps blocks of bytes in IndexedDB for device/storage/shelf.py, which says what each function promises.

// Sites under different paths of one origin each have their own. This file lies in a version's folder.
const NAME = `scopa-learn ${new URL("..", import.meta.url).pathname}`;
const BLOCKS = "blocks";
const STAMP = "stamp";

let connection;

function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(BLOCKS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = request.result.onversionchange = disconnect;
      resolve(request.result);
    };
  });
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/** Runs `work` in one transaction. Once that is on the disk, resolves to what `work` returned. */
async function transact(mode, work) {
  try {
    connection ??= await connect();
    const transaction = connection.transaction(BLOCKS, mode, { durability: "strict" });
    const result = work(transaction.objectStore(BLOCKS));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (error) {
    disconnect(); // Safari drops connections in the background, and a new one works
    throw error;
  }
}

async function stamp() {
  const found = await transact("readonly", (blocks) => blocks.get(STAMP));
  return found.result ?? "";
}

async function read() {
  const [keys, values] = await transact("readonly", (blocks) => [blocks.getAllKeys(), blocks.getAll()]);
  const blocks = new Map(keys.result.map((key, place) => [key, values.result[place]]));
  const stamp = blocks.get(STAMP) ?? "";
  blocks.delete(STAMP);
  return [stamp, blocks];
}

async function write(expected, next, changes) {
  let outcome = "outdated";
  try {
    await transact("readwrite", (blocks) => {
      blocks.get(STAMP).onsuccess = ({ target }) => {
        if ((target.result ?? "") !== expected) return;
        for (const [key, block] of changes) block.length ? blocks.put(block, key) : blocks.delete(key);
        blocks.put(next, STAMP);
        outcome = "stored";
      };
    });
  } catch (error) {
    return error?.name === "QuotaExceededError" ? "full" : "failed";
  }
  return outcome;
}

/** The shelf, for this Pyodide. */
export const openShelf = (python) => ({
  stamp: () => stamp().catch(() => undefined),
  read: () => read().then((found) => python.toPy(found), () => undefined),
  write: (expected, next, changes) => write(expected, next, changes.toJs()),
  is_kept: async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false,
});
