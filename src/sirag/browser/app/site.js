// Where the page stands: in a folder of some web space, or on a running Sirag.

export const IS_ON_A_SERVER = document.documentElement.hasAttribute("data-server");

/** Links for other people begin with it, and never with `location`, which may hold a seat. */
export const HOME = location.origin + (IS_ON_A_SERVER ? "/" : location.pathname);
