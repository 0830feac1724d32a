// All of a game's screens and panels, for a phone that has no worker to keep them.

import "../ending/screen.js";
import "./absence.js";
import "./correction.js";
import "./held_move.js";
import "./help.js";
import "./lateness.js";
import "./move.js";
import "./moves.js";
import "./options.js";
import "./paste.js";
import "./phrases.js";
import "./request.js";
import "./sheet.js";

import { loadStyle } from "../dom.js";

for (const name of ["ending.css", "picture.css", "paper.css"]) loadStyle(name);
