// The open page as it is now, for the parts of it that change while the arbiter waits.

const MOST_SECONDS = 60;
/** That page says why, as when a file has gone out of date while it was made. */
const GONE = 404;

/**
 * Null if the server doesn't answer.
 * @type {(options?: RequestInit) => Promise<Document | null>}
 */
export const freshPage = async (options) => {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), MOST_SECONDS * 1000);
  try {
    const answer = await fetch(location.pathname, { ...options, signal: patience.signal });
    const isAnswered = answer.ok || answer.status === GONE;
    return isAnswered ? new DOMParser().parseFromString(await answer.text(), "text/html") : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
};
