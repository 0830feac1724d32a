// What every page that the server draws gets.

import "./buttons.js";

const MILLISECONDS_BETWEEN_LOOKS = 1500;

if (document.querySelector("[data-waiting]")) {
  setTimeout(() => location.reload(), MILLISECONDS_BETWEEN_LOOKS);
}
