// The server's carrier against a real server, which test_server_carrier.py starts.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { Refusal } from "../../src/sirag/browser/carriers/commands.js";
import { server } from "../../src/sirag/browser/carriers/server.js";
import { MESSAGES, MOVES, played } from "./support.js";

const SITE = process.env.SITE;
const STRING = played(0).string;
const realFetch = fetch;

/** `line` is "up", "down", or "deaf": the server is reached, and its answer is lost. */
let phone;
const newPhone = () => ({ storage: {}, cookies: new Map(), line: "up" });
const told = [];

const storageMethods = {
  getItem: (key) => phone.storage[key] ?? null,
  setItem: (key, value) => {
    if (phone.isFull) throw new Error("full");
    phone.storage[key] = value;
  },
  removeItem: (key) => delete phone.storage[key],
};
Object.defineProperty(globalThis, "localStorage", {
  get: () => Object.assign(Object.create(storageMethods), phone.storage),
});

const requests = [];
const request = async (path, options) => {
  const { cookies, line } = phone;
  if (line === "down") throw new TypeError("offline");
  const Cookie = [...cookies].map((cookie) => cookie.join("=")).join("; ");
  const headers = { ...options.headers, Cookie };
  const response = await realFetch(SITE + path, { ...options, headers });
  if (line === "deaf") throw new TypeError("offline");
  for (const cookie of response.headers.getSetCookie()) {
    cookies.set(...cookie.split(";")[0].split("="));
  }
  const body = response.status === 204 ? null : await response.text();
  return new Response(body, { status: response.status });
};
globalThis.fetch = (path, options) => {
  requests.push(request(path, options));
  return requests[requests.length - 1];
};
Object.assign(globalThis, {
  setInterval: () => {},
  addEventListener: () => {},
  document: { addEventListener: () => {} },
});
server.watch((id) => told.push(id));

/** Opening a kept game goes on asking behind the child's back. */
const settled = async () => {
  do {
    await Promise.allSettled(requests.splice(0));
    await new Promise((resolve) => setTimeout(resolve, 10));
  } while (requests.length);
};
const open = async (address) => {
  const arrival = await server.open(new URL(address, SITE));
  await settled();
  return arrival;
};
const on = async (other, action) => {
  const own = phone;
  phone = other;
  try {
    return await action();
  } finally {
    phone = own;
  }
};
const only = () => {
  assert.equal(server.kept().length, 1);
  return server.kept()[0];
};
const move = (index, more) =>
  server.send(only(), { kind: "move", move: MOVES[index], saying: MESSAGES[index], ...more });
const troubles = () => only().troubles.map(({ kind }) => kind);
const start = (more) =>
  server.start({ names: { A: "Ana", B: "" }, me: "A", string: STRING, ...more });

/** The phone in hand is Ana's. Gives Bogdan's, and the invitation. */
const pair = async () => {
  const { invitation } = (await start()).addresses;
  const bogdans = newPhone();
  await on(bogdans, async () => (await open(invitation)).join("Bogdan"));
  await server.refresh();
  return { bogdans, invitation };
};
const answer = (bogdans, index) =>
  on(bogdans, async () => {
    await server.refresh(only().id);
    return move(index);
  });

beforeEach(() => {
  phone = newPhone();
});

test("a move is seen on the other phone, which is told once", async () => {
  const { bogdans } = await pair();
  const after = await move(0);
  assert.deepEqual([after.game, after.untold, after.troubles], [played(1), [], []]);
  await on(bogdans, async () => {
    told.length = 0;
    await server.refresh(only().id);
    await server.refresh(only().id);
    assert.deepEqual([only().game, told], [played(1), [only().id]]);
  });
});

test("with no signal games open, and a move waits and then goes", async () => {
  const { invitation } = await pair();
  const { id, addresses } = only();
  phone.line = "down";
  for (const link of [id, invitation, addresses.partner]) {
    assert.equal((await open(link)).snapshot.id, id);
  }
  await assert.rejects(server.send(only(), { kind: "resign" }), Refusal);
  assert.deepEqual((await move(0)).may, ["dismiss"]);
  assert.deepEqual(troubles(), ["waiting", "offline"]);
  phone.line = "up";
  await server.refresh();
  assert.deepEqual([only().game, troubles()], [played(1), []]);
});

test("a move whose answer was lost is played once, though the partner has moved since", async () => {
  const { bogdans } = await pair();
  phone.line = "deaf";
  await move(0);
  await answer(bogdans, 1);
  phone.line = "up";
  await server.refresh(only().id);
  assert.deepEqual([only().game, troubles()], [played(2), []]);
});

test("a move that waited and no longer fits is kept with the reason", async () => {
  const { bogdans } = await pair();
  phone.line = "down";
  await move(0);
  await on(bogdans, () => server.send(only(), { kind: "resign" }));
  phone.line = "up";
  await server.refresh();
  const [{ kind, move: kept, sentence }] = only().troubles;
  assert.deepEqual([kind, kept.word, sentence.length > 0], ["refused", "VENIT", true]);
  assert.deepEqual((await server.send(only(), { kind: "dismiss" })).troubles, []);
});

test("a move that is refused at once leaves nothing waiting, and shows the game as it is", async () => {
  const { bogdans } = await pair();
  await on(bogdans, () => server.send(only(), { kind: "resign" }));
  await assert.rejects(move(0), Refusal);
  assert.deepEqual([only().phase, troubles()], ["confirming", []]);
});

test("the move that an earlier release left waiting is played", async () => {
  await pair();
  const { id } = only();
  const fields = { position: "H4", word: "VENIT", version: "0", waited: "1" };
  const waiting = { fields, letters: [], index: 0, message: MESSAGES[0] };
  phone.storage = { [`sirag:outbox:${id}`]: JSON.stringify(waiting) };
  await server.refresh();
  assert.deepEqual([only().game, troubles()], [played(1), []]);
});

test("after Safari has cleared the storage, the link in the chat opens my own seat", async () => {
  const { invitation } = await pair();
  const { id, addresses } = only();
  for (const link of [invitation, addresses.partner]) {
    phone.storage = {};
    assert.equal((await open(link)).snapshot.id, id);
  }
});

test("a guest whose joining got no answer is not told that someone has taken it", async () => {
  const { invitation } = (await start()).addresses;
  phone = newPhone();
  const { join } = await open(invitation);
  phone.line = "deaf";
  await assert.rejects(join("Bogdan"), Refusal);
  phone.line = "up";
  assert.equal((await open(invitation)).snapshot.me, "B");
  await server.forget(only().id);
  assert.equal((await open(invitation)).kind, "taken");
});

test("the inviter on a new phone watches until the guest agrees, and then plays", async () => {
  const { bogdans, invitation } = await pair();
  phone = newPhone();
  const taken = await open(invitation);
  assert.deepEqual([taken.kind, taken.guest], ["taken", "Bogdan"]);
  assert.equal((await taken.reclaim()).snapshot.me, null);
  await on(bogdans, async () => {
    await server.refresh();
    await server.send(only(), { kind: "answer", agrees: true });
  });
  await server.refresh(only().id);
  assert.deepEqual((await move(0)).game, played(1));
});

test("what a partner on paper has yet to be told is never overwritten", async () => {
  await start({ names: { A: "Ana", B: "Bunica" }, partnerOnPaper: true });
  const seen = await move(0);
  await move(1, { forPartner: true, saying: "It makes 39." });
  assert.deepEqual(only().untold, [MESSAGES[0], "It makes 39."]);
  assert.deepEqual((await server.send(seen, { kind: "told" })).untold, ["It makes 39."]);
});

test("a correction is shown with the game that it would give", async () => {
  const { bogdans } = await pair();
  await move(0);
  await answer(bogdans, 1);
  await server.refresh();
  const { request } = await server.send(only(), { kind: "correct", index: 1, move: null });
  assert.deepEqual([request.kind, request.after], ["correction", played(1)]);
  assert.equal((await server.send(only(), { kind: "withdraw" })).request, null);
});

test("a game forgotten with no signal is not brought back by the cookie", async () => {
  const { id } = await start();
  phone.line = "down";
  await server.forget(id);
  phone.line = "up";
  await server.refresh();
  await server.refresh();
  assert.deepEqual([server.kept(), phone.storage], [[], {}]);
  assert.equal((await open(id)).snapshot.id, id);
});

test("an address that opens nothing gets a sentence, and another kind is not mine", async () => {
  assert.equal((await open(`/g/${"a".repeat(22)}/`)).kind, "problem");
  assert.equal(await open("/pocket/#sirag1"), null);
});

test("a phone whose storage is full plays on, and says so", async () => {
  phone.isFull = true;
  await start();
  assert.deepEqual([(await move(0)).game, troubles()], [played(1), ["unsaved"]]);
});
