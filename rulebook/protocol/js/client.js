// All that the transports share. It is no entry point.
import { ConnectionError, IllegalAction, ProtocolError } from "./index.js";

const BAD_PARAMS = -32602;
const CHANGES = ["play", "tick", "resume", "enter", "undo", "amend", "resign", "play_on", "close"];
const QUESTIONS = ["view", "narrate", "scene", "frames", "parse", "check", "suggest", "moves", "reveal", "review", "record"];

// `start(receive, fail)` starts Python, and returns `{ send, stop }`.
export function client(start) {
  const waiting = new Map();
  let id = 0;
  let ended, closing;
  const transport = start(receive, fail);

  async function call(method, params) {
    if (ended) throw ended;
    const line = JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }, refuseWhatJsonWouldLose);
    const caller = {};
    caller.reply = new Promise((resolve, reject) => Object.assign(caller, { resolve, reject }));
    waiting.set(id, caller);
    transport.send(line);
    return caller.reply;
  }

  function receive(line) {
    const response = parsed(line);
    // Calls are answered in order, so the error for an unreadable line belongs to the oldest.
    const key = response?.id === null ? waiting.keys().next().value : response?.id;
    const caller = waiting.get(key);
    if (!caller) return fail(`Python sent what is no response: ${line.slice(0, 200)}`);
    waiting.delete(key);
    const { result, error } = response;
    if (!error) caller.resolve(result);
    else if (error.code === 1) caller.reject(new IllegalAction(error.message, error.data));
    else caller.reject(new ProtocolError(error.message, error.code));
  }

  function fail(message, options) {
    const error = new ConnectionError(message, options);
    ended ??= error;
    for (const caller of waiting.values()) caller.reject(error);
    waiting.clear();
    transport.stop();
  }

  async function close() {
    ended ??= new ConnectionError("the client is closed");
    await Promise.allSettled([...waiting.values()].map(({ reply }) => reply));
    await transport.stop();
  }

  function handle(game, status) {
    const ask = (method, params) => call(method, { ...params, match: status.match });
    const match = {
      game,
      get status() {
        return status;
      },
      async correct(params) {
        const reply = await ask("correct", params);
        status = reply.status;
        return reply;
      },
      at: async (params) => handle(game, await ask("at", params)),
      room: async (params) => roomHandle(game, await ask("room_new", params)),
    };
    for (const name of CHANGES) match[name] = async (params) => (status = await ask(name, params));
    for (const name of QUESTIONS) match[name] = (params) => ask(name, params);
    return match;
  }

  function roomHandle(game, status) {
    const ask = (method, params) => call(method, { ...params, match: status.match });
    const match = handle(game, status);
    const room = {
      game,
      get status() {
        return status;
      },
      match: Object.fromEntries([...QUESTIONS, "game", "at"].map((name) => [name, match[name]])),
      update: (params) => ask("room_update", params),
      save: () => ask("room_save"),
      close: () => ask("close"),
    };
    for (const name of ["play", "resign", "advance"]) room[name] = async (params) => (status = await ask(`room_${name}`, params));
    return room;
  }

  // A status names no game, so the request has to.
  const opener = (method, key) => async (params) => {
    const game = params?.[key]?.game;
    return handle(game, await call(method, params));
  };

  return {
    new: opener("new", "config"),
    load: opener("load", "record"),
    async room_load(params) {
      const game = params?.room?.record?.game;
      return roomHandle(game, await call("room_load", params));
    },
    rules: (params) => call("rules", params),
    house_rules: (params) => call("house_rules", params),
    how_to_play: (params) => call("how_to_play", params),
    reference: (params) => call("reference", params),
    close: () => (closing ??= close()),
  };
}

// JSON.stringify writes NaN as null and leaves a function out. Python would take either for an
// optional parameter that was not given, and so skip the check that the caller asked for.
function refuseWhatJsonWouldLose(key, value) {
  const given = this[key];
  const becomesNull = given !== null && (value === null || (typeof value === "number" && !Number.isFinite(value)));
  if (becomesNull || ["function", "symbol", "bigint"].includes(typeof value)) {
    throw new ProtocolError(`${key} cannot be sent as JSON: ${String(given)}`, BAD_PARAMS);
  }
  return value;
}

function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
