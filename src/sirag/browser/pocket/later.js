// What a first move doesn't need. It is fetched once the board stands, in case the signal goes.

import "../board/ideas.js";
import "../board/necklace.js";
import "../board/typing.js";
import "../motion.js";
import "./lesson.js";
import "./menu.js";
import "./outcomes.js";
import "./paused.js";
import "./receiving.js";
import "./starting.js";
