// Handing in a paper sheet: its photo, the two scores that were read from it, and a receipt.

import { granted, refusalOf } from "../carriers/server/calls.js";
import { get, post, upload } from "../carriers/server/network.js";
import { server } from "../carriers/server.js";
import { dayName } from "../days.js";
import { button, element, fill, form, icon, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { PLAYERS } from "../rules/turn.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Child } from "../dom.js"
 * @import { Player } from "../rules/turn.js"
 *
 * See `web/inbox/views/handing_in.py`.
 * @typedef {{number: number, sender: Player, day: number, scores: number[], picture: string}} Receipt
 * @typedef {{scores: number[] | null, advice: string}} FirstLook
 */

/** @type {(...children: Child[]) => HTMLElement} */
const show = (...children) => showPanel(_("Hand in the sheet"), ...children);

/** @type {(table: Table, path?: string) => string} */
const addressOf = ({ snapshot }, path = "") => `${snapshot.addresses.here}sheets${path}`;

const problemLine = () => element("p", { class: "error", role: "alert" });

/** @param {Table} table The game's own screen changes too, since it now waits for the arbiter. */
const showReceiptsAnew = async (table) => {
  await server.refresh(table.snapshot.id);
  await showHandIn(table);
};

/** @type {(table: Table, label: string, kind: string) => HTMLElement} */
const photoButton = (table, label, kind) => {
  const field = element("input", { type: "file", accept: "image/*", hidden: true });
  const status = element("p", { role: "status" });
  const choose = button([icon("picture"), label], () => field.click(), `wide ${kind}`);
  field.onchange = async () => {
    const [photo] = field.files ?? [];
    if (!photo) return;
    choose.disabled = true;
    fill(status, _("Reading the sheet…"));
    const read = async () =>
      showScores(table, granted(await upload(addressOf(table, "/read"), photo)));
    fill(status, element("span", "error", await refusalOf(read)));
    choose.disabled = false;
    field.value = "";
  };
  return element("div", {}, field, choose, status);
};

/** @type {(table: Table, look: FirstLook) => void} */
const showScores = (table, { scores: read, advice }) => {
  const fields = PLAYERS.map((_player, at) =>
    element("input", {
      type: "number",
      min: -999,
      max: 9999,
      required: true,
      value: read?.[at] ?? "",
    }),
  );
  const problem = problemLine();
  let questioned = "";
  const handIn = async () => {
    const scores = fields.map((field) => field.valueAsNumber);
    const insist = questioned === String(scores);
    const { doubt } = granted(await post(addressOf(table, "/hand-in"), { scores, insist }));
    if (!doubt) return showReceiptsAnew(table);
    questioned = String(scores);
    problem.textContent = doubt;
  };
  const submit = async () => {
    const refusal = await refusalOf(handIn);
    if (refusal) problem.textContent = refusal;
  };
  const labels = PLAYERS.map((player, at) =>
    element("label", {}, _("Final score of %(name)s", { name: table.names[player] }), fields[at]),
  );
  show(
    advice && element("p", { class: "warning", role: "alert" }, advice),
    element("h3", {}, read ? _("Are these the final scores?") : _("Write the final scores")),
    form(
      submit,
      ...labels,
      problem,
      element("button", "primary main wide", _("Send it to the arbiter")),
    ),
    photoButton(table, _("Take another photo"), ""),
  );
};

/** @type {(table: Table, receipt: Receipt) => void} */
const askToRemove = (table, { number }) => {
  const problem = problemLine();
  const remove = async () => {
    problem.textContent = await refusalOf(async () => {
      granted(await post(addressOf(table, `/${number}/remove`), {}));
      await showReceiptsAnew(table);
    });
  };
  showPanel(
    _("Remove this photo?"),
    paragraph(_("It is deleted for good, with the scores that came with it.")),
    problem,
    row(
      button(_("Not yet"), () => showHandIn(table), "primary"),
      button(_("Remove the photo"), remove),
    ),
  );
};

/** @type {(table: Table, receipt: Receipt) => HTMLElement} */
const receiptCard = (table, receipt) => {
  const { snapshot, names } = table;
  const { number, sender, day, scores, picture } = receipt;
  const handed = _("%(name)s handed in the sheet on %(day)s.", {
    name: names[sender] ?? snapshot.arbiter?.name,
    day: dayName(day),
  });
  const standing =
    snapshot.phase === "accepted"
      ? _("The arbiter has accepted the result.")
      : _("It is waiting for the arbiter.");
  return element(
    "section",
    "card",
    element("h3", {}, `✓ ${_("Receipt no. %(number)d", { number })}`),
    paragraph(`${handed} ${standing}`),
    paragraph(element("b", {}, `${names.A} ${scores.join(" – ")} ${names.B}`)),
    element("img", { src: picture, alt: _("The sheet handed in") }),
    sender === snapshot.me &&
      button(_("Remove the photo"), () => askToRemove(table, receipt), "link"),
  );
};

/** @type {(table: Table, receipts: Receipt[]) => Child[]} */
const nextPhoto = (table, receipts) => {
  if (receipts.some(({ sender }) => sender === table.snapshot.me))
    return [photoButton(table, _("Take another photo"), "")];
  return [
    paragraph(_("Lay the sheet flat in good light, and take all of it from straight above.")),
    photoButton(table, _("Take a photo of the sheet"), "primary main"),
    element("small", {}, _("Only you, your partner and the arbiter see it.")),
  ];
};

/** @param {Table} table */
export const showHandIn = async (table) => {
  const problem = await refusalOf(async () => {
    /** @type {{receipts: Receipt[]}} */
    const { receipts } = granted(await get(addressOf(table)));
    show(...receipts.map((one) => receiptCard(table, one)), ...nextPhoto(table, receipts));
  });
  if (problem) show(paragraph(problem, "warning"));
};
