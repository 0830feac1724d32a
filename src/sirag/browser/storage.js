// What a phone remembers. Its storage may be full or blocked, and then nothing here throws.

/** @type {(key: string) => any} */
export const load = (key) => {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
};

/**
 * Null removes. Says whether it worked.
 * @type {(key: string, value: unknown) => boolean}
 */
export const save = (key, value) => {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
};

/** @param {string} prefix */
export const keysFrom = (prefix) => {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
};
