// The moves typed beside a photo are refereed at once, and a round's form shows only what applies.

const moves = document.getElementById("moves");
let timer;
let asked = 0;

async function referee() {
  const mine = ++asked;
  const body = new FormData(moves.form);
  body.set("live", "");
  const answer = await fetch(location.pathname, { method: "POST", body }).catch(() => null);
  const html = answer?.ok && (await answer.text());
  const fresh = html && new DOMParser().parseFromString(html, "text/html").getElementById("refereed");
  if (fresh && mine === asked) document.getElementById("refereed").replaceChildren(...fresh.childNodes);
}

moves?.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(referee, 300);
});

const method = document.getElementById("id_method");
function showWhatApplies() {
  for (const part of document.querySelectorAll("[data-method]")) part.hidden = part.dataset.method !== method.value;
}
if (method) {
  method.onchange = showWhatApplies;
  showWhatApplies();
}
