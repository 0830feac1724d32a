// Steps a refereed game's board through its turns.

const slider = document.getElementById("step");
const tiles = [...document.querySelectorAll("#replay [data-turn]")].map((cell) => ({
  cell,
  turn: Number(cell.dataset.turn),
  letter: cell.textContent,
  classes: cell.className.replace(" fresh", ""),
}));

slider.closest("p").hidden = false;
slider.oninput = () => {
  const shown = slider.valueAsNumber;
  for (const { cell, turn, letter, classes } of tiles) {
    cell.textContent = turn <= shown ? letter : "";
    cell.className = turn > shown ? cell.dataset.under : classes + (turn === shown ? " fresh" : "");
  }
  const message = document.querySelector(`[data-step="${shown}"]`)?.textContent ?? "";
  document.getElementById("stepped").textContent = message;
  slider.setAttribute("aria-valuetext", message);
};
slider.oninput();
