// Browser storage, or memory where even looking at it throws: in a sandboxed frame, or with storage blocked.

const PREFIX = "breakout-game:";
/** What the keys of saved games begin with. */
export const SAVES = "save:";
const memory = new Map<string, string>();

function tryStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readStored(key: string): string | undefined {
  return memory.get(key) ?? tryStorage((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Says whether the value will outlast the page. */
export function store(key: string, value: string): boolean {
  memory.set(key, value);
  tryStorage((storage) => {
    storage.setItem(PREFIX + key, value);
    memory.delete(key);
  });
  return !memory.has(key);
}

export function forget(key: string): void {
  memory.delete(key);
  tryStorage((storage) => storage.removeItem(PREFIX + key));
}

export function storedKeys(start: string): string[] {
  const kept = (tryStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...kept.map((key) => key.slice(PREFIX.length)), ...memory.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}
