// Asking the server, on a line that may be down or may hang.

/**
 * @typedef {object} Reply
 * @property {number} status
 * @property {any} body With any status from 400 up, it has a sentence in `detail`.
 */

const MOST_SECONDS = 12;
const MOST_SECONDS_FOR_A_PHOTO = 300;
const NOTHING_NEW = 204;

/**
 * Null with no signal, and while a proxy or a café's Wi-Fi answers in the server's place.
 * @type {(address: string, options: RequestInit, seconds?: number) => Promise<Reply | null>}
 */
const ask = async (address, options, seconds = MOST_SECONDS) => {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), seconds * 1000);
  try {
    const response = await fetch(address, { ...options, signal: patience.signal });
    const { status } = response;
    return { status, body: status === NOTHING_NEW ? {} : await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
};

/** @param {string} address */
export const get = (address) =>
  ask(address, { cache: "no-store", headers: { Accept: "application/json" } });

/** @type {(address: string, body: object) => Promise<Reply | null>} */
export const post = (address, body) =>
  ask(address, {
    method: "POST",
    headers: { Accept: "application/json", "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

/** @type {(address: string, photo: Blob) => Promise<Reply | null>} */
export const upload = (address, photo) => {
  const headers = { Accept: "application/json", "Content-Type": "application/octet-stream" };
  return ask(address, { method: "POST", headers, body: photo }, MOST_SECONDS_FOR_A_PHOTO);
};

/**
 * Whether the server has really decided. One that is busy or failing may be asked again.
 * @type {(reply: Reply | null) => reply is Reply}
 */
export const isAnswered = (reply) => reply !== null && reply.status < 500;
