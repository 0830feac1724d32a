// The panel that shows a picture, and saves or sends it.

import { button, element, fill, loadStyle, paragraph, row } from "./dom.js";
import { _ } from "./language.js";
import { showPanel } from "./panel.js";

/** @import { Child } from "./dom.js" */

const FILE_NAME = "sirag.png";

// The browser inside an Android app can neither download a picture nor share one, and a tap on
// "Save" does nothing there. Android marks that browser with `wv`.
const isInsideAnApp = () => navigator.userAgent.includes("; wv)");

/** @param {HTMLCanvasElement} canvas */
const onItsSide = (canvas) => {
  const turned = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
  turned.width = canvas.height;
  turned.height = canvas.width;
  const context = /** @type {CanvasRenderingContext2D} */ (turned.getContext("2d"));
  context.rotate(Math.PI / 2);
  context.drawImage(canvas, 0, -canvas.height);
  return turned;
};

/** @param {HTMLCanvasElement} canvas As large as the screen allows, for a screenshot. */
const showLarge = (canvas) => {
  const isAcross = canvas.width > canvas.height && innerHeight > innerWidth;
  showPanel(_("Take a screenshot"), isAcross ? onItsSide(canvas) : canvas).classList.add("large");
};

/** @param {HTMLCanvasElement} canvas */
const screenshotOffer = (canvas) => [
  paragraph(
    _("This app can't save pictures. Take a screenshot, or open the page in your browser."),
    "note",
  ),
  button(_("Show it large"), () => showLarge(canvas), "primary main wide"),
];

/** @param {HTMLCanvasElement} canvas */
const savingOffer = async (canvas) => {
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) return screenshotOffer(canvas);
  const files = [new File([blob], FILE_NAME, { type: blob.type })];
  const canShare = "canShare" in navigator && navigator.canShare({ files });
  const share = () => navigator.share({ files }).catch(() => {});
  const saving = {
    class: canShare ? "button" : "button primary",
    href: URL.createObjectURL(blob),
    download: FILE_NAME,
  };
  return [
    row(
      element("a", saving, _("Save")),
      canShare && button(_("Send the picture"), share, "primary"),
    ),
    button(_("Can't save it? Take a screenshot"), () => showLarge(canvas), "link wide"),
  ];
};

/** @type {(title: string, canvas: HTMLCanvasElement, below?: Child) => Promise<void>} */
export const showPicture = async (title, canvas, below) => {
  await loadStyle("picture.css");
  // A slow phone takes a second to make the file, so the picture doesn't wait for it.
  const offer = element("div", "saving");
  showPanel(title, canvas, offer, below);
  fill(offer, ...(isInsideAnApp() ? screenshotOffer(canvas) : await savingOffer(canvas)));
};
