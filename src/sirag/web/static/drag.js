// Dragging with a finger or a mouse. A press that hardly moves stays a tap.

const TAP_RADIUS = 8;

export function allowDragging(selector, onDrop) {
  document.addEventListener("pointerdown", (down) => {
    const source = down.target.closest(selector);
    if (!source || !down.isPrimary || down.button) return;
    const listening = new AbortController();
    const listen = (name, handler) => document.addEventListener(name, handler, { signal: listening.signal });
    let ghost;

    function stop() {
      listening.abort();
      ghost?.remove();
    }

    listen("pointermove", ({ clientX, clientY }) => {
      if (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) < TAP_RADIUS) return;
      if (!ghost) {
        ghost = document.body.appendChild(document.createElement("button"));
        ghost.className = "tile dragged";
        ghost.textContent = source.textContent;
      }
      Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
    });
    listen("pointercancel", stop);
    listen("pointerup", ({ clientX, clientY }) => {
      stop();
      const target = document.elementFromPoint(clientX, clientY);
      if (ghost && target !== source) onDrop(source, target);
    });
  });
}
