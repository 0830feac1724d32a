// The move being tried and the ideas kept. They stay on this phone.

const PREFIX = "draft:";

export function loadDraft(token) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + token)) ?? {};
  } catch {
    return {};
  }
}

export function saveDraft(token, draft) {
  try {
    localStorage.setItem(PREFIX + token, JSON.stringify(draft));
  } catch {
    // Storage is off or full. The board still works until the page is closed.
  }
}

export async function forgetAllBut(tokens) {
  const isKept = (name) => tokens.some((token) => name.includes(token));
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX) && !isKept(key)) localStorage.removeItem(key);
  }
  const pages = await self.caches?.open("pages");
  for (const request of (await pages?.keys()) ?? []) {
    if (request.url.includes("/g/") && !isKept(request.url)) pages.delete(request);
  }
}
