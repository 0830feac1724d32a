// Asking the server, on a line that may be down or may hang.

/**
 * Null with no signal, and while a proxy answers for a server that is away.
 * @type {(address: string, seconds: number, options?: RequestInit) => Promise<Response | null>}
 */
export const reach = async (address, seconds, options) => {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), seconds * 1000);
  const response = await fetch(address, { ...options, signal: patience.signal }).catch(() => null);
  clearTimeout(timer);
  return response && response.status < 500 ? response : null;
};

/** @type {(response: Response | null) => Promise<any>} Null if it is anything else. */
export const jsonIn = async (response) => response && response.json().catch(() => null);

/** @type {(address: string, fields: Record<string, string>, seconds: number) => Promise<Response | null>} */
export const postForm = (address, fields, seconds) => {
  // The open page's token is the newest, if the cookie has changed since the fields were kept.
  const token = document.querySelector("[name=csrfmiddlewaretoken]")?.getAttribute("value");
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token ?? "" });
  return reach(address, seconds, { method: "POST", body, headers: { Accept: "application/json" } });
};

/** @type {(options?: RequestInit) => Promise<Document | null>} This page, as it is now. */
export const freshPage = async (options) => {
  const answer = await reach(location.pathname, 60, options);
  const html = answer?.ok && (await answer.text().catch(() => ""));
  return html ? new DOMParser().parseFromString(html, "text/html") : null;
};
