// Telling a child that her tap did nothing. Most often a module could not be fetched.

import { button, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";

export const showFailure = () =>
  showPanel(
    _("That didn't work"),
    paragraph(_("If you have no signal, try again when you have one.")),
    // With no signal and no worker, a reload would leave her with the browser's error.
    navigator.onLine && button(_("Try again"), () => location.reload(), "primary main wide"),
  );
