// Prints the QR code of each text, for a reader that is not ours.

import { qrCode } from "../../src/sirag/browser/notation/qr_code.js";
import { cases } from "./support.js";

console.log(JSON.stringify(cases().map(qrCode)));
