// What a game needs beyond its first move. A phone with no worker thus has it when the signal goes.

import "../board/ideas.js";
import "../board/last_look.js";
import "../board/necklace.js";
import "../board/typing.js";
import "../game/later.js";
import "../motion.js";

import { pageWords, stockUp } from "../words/shelf.js";

stockUp(pageWords());
