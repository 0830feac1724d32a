// Games by link. Each phone keeps a copy, and docs/links.md says how the two stay equal.

import { HOME } from "../app/site.js";
import * as storage from "../storage.js";
import { pageWords } from "../words/shelf.js";
import { createCarrier } from "./link/carrier.js";

export const link = createCarrier(storage, { home: HOME, words: pageWords });
