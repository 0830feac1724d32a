// The sheet: a picture drawn on the phone, and the files that a server can add.

import { element, row } from "../dom.js";
import { _ } from "../language.js";
import { showPicture } from "../picture.js";
import { drawSheet } from "./sheet_picture.js";

/** @param {string} folder */
const fileLinks = (folder) => {
  const labels = { "sheet.pdf": "PDF", "game.txt": _("Game file"), "game.gcg": "GCG" };
  const links = Object.entries(labels).map(([file, label]) =>
    element("a", { class: "button", href: folder + file }, label),
  );
  return row(...links);
};

/** @param {import("../app/table.js").Table} table */
export const showSheet = (table) => {
  const { files } = table.snapshot.addresses;
  return showPicture(_("Contest sheet"), drawSheet(table), files && fileLinks(files));
};
