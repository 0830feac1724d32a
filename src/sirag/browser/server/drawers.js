// A page's drawers open by their address without scripts. With them, they behave as panels.

import { closePanel, raise } from "../panel.js";

const drawers = [...document.querySelectorAll(".drawer")];

/** @param {string | null | undefined} address */
const drawerAt = (address) => drawers.find(({ id }) => address === `#${id}`);

for (const drawer of drawers) {
  drawer.toggleAttribute("hidden", true);
  drawer.classList.add("scripted");
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  const drawer = drawerAt(link?.getAttribute("href"));
  if (event.defaultPrevented || !(drawer || link?.closest(".drawer"))) return;
  event.preventDefault();
  if (drawer) raise(drawer);
  else closePanel();
});

const asked = drawerAt(location.hash);
if (asked) {
  history.replaceState(null, "", location.pathname + location.search);
  raise(asked);
}
