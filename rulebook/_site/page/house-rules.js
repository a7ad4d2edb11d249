// The form for house rules. The library describes its fields, and judges what is typed in them.
import { complain, stopComplaining } from "./dialogs.js";
import { $, el, fileUrl, fill } from "./dom.js";
import { chosenGame, chosenNames, chosenSeating, seatFor, usualOptions, whenSeatingChanges } from "./menu.js";
import { askToKeepTheStorage } from "./offline.js";
import { showRulebook } from "./rules.js";
import { choices, choose, savedHouseRules } from "./store.js";
import { GAMES, say } from "./words.js";

const changed = savedHouseRules(GAMES); // for each game, the options that differ from the usual ones
const replaced = choices().replacedRules ?? {}; // for each game, all that the usual rules or a file replaced
let client = null;

const own = () => (changed[chosenGame()] ??= {});
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const at = (value, path) => path.reduce((part, key) => part?.[key], value);
const nameOf = (name, path) => [name, ...path].join(".");

// An option with an item for each seat is kept only while it fits the number of seats.
const isForEachSeat = (name, game = chosenGame()) => new Set(Object.values(GAMES[game].defaults).map((usual) => usual[name]?.length)).size > 1;
const fits = ([name, value]) => name in usualOptions() && (!isForEachSeat(name) || value?.length === usualOptions()[name]?.length);
const inForce = () => Object.fromEntries(Object.entries(own()).filter(fits));
const valueOf = (name) => ({ ...usualOptions(), ...inForce() })[name];
const asAFile = (options = inForce()) => ({ game: chosenGame(), ...GAMES[chosenGame()].houseRules, ...options });
const judged = (file) => client.house_rules({ text: JSON.stringify(file) });

function fields() {
  const { forms } = GAMES[chosenGame()];
  return forms[Object.keys(forms).findLast((players) => players <= chosenNames().length)];
}

function withOneChanged(whole, path, value) {
  if (!path.length) return value;
  const copy = structuredClone(whole);
  at(copy, path.slice(0, -1))[path.at(-1)] = value;
  return copy;
}

// Checking

// The boxes that the library refuses even alone, or else all that were changed.
async function wrongBoxes({ name, rows }) {
  const usual = usualOptions()[name];
  const boxes = rows.flatMap(([, cells]) => cells).map(([path, label]) => ({ path, label, value: at(valueOf(name), path) }));
  const edited = boxes.filter(({ path, value }) => value !== at(usual, path));
  const alone = (box) => judged({ ...asAFile({ [name]: withOneChanged(usual, box.path, box.value) }), ...chosenSeating() });
  const verdicts = await Promise.all(edited.map(alone));
  return [edited.filter((_, n) => !verdicts[n].config), edited, boxes].find((some) => some.length);
}

function whatIsWrong({ title, range, scale }, { label, value }) {
  const blanks = { label: label || title, least: range?.[0] / scale, most: range?.[1] / scale };
  if (!range || (Number.isInteger(value) && value >= range[0] && value <= range[1])) {
    return say("{label}: this does not go with the other choices.", blanks);
  }
  return scale === 1 ? say("{label}: type a whole number from {least} to {most}.", blanks) : say("{label}: type a number from {least} to {most}.", blanks);
}

// The config, or null if a box is wrong. Each error is shown beside its box.
async function checkedConfig() {
  const asked = { ...asAFile(), ...chosenSeating() };
  const { config, errors } = await judged(asked);
  const isOutdated = () => !same(asked, { ...asAFile(), ...chosenSeating() });
  for (const field of fields()) {
    const wrong = field.name in errors && !isOutdated() ? await wrongBoxes(field) : [];
    if (isOutdated()) return checkedConfig();
    const node = $(`option-${field.name}`);
    node.querySelector(".error").textContent = wrong.map((box) => whatIsWrong(field, box)).join(" ");
    for (const input of node.querySelectorAll("input, select")) {
      input.setAttribute("aria-invalid", String(wrong.some(({ path }) => nameOf(field.name, path) === input.name)));
    }
  }
  if (!config && !$("menu").querySelector('[aria-invalid="true"]')) throw new Error(Object.values(errors).join("; "));
  return config;
}

// Like `checkedConfig`, but it takes the person to the first wrong box.
export async function requiredConfig() {
  const config = await checkedConfig();
  const wrong = $("menu").querySelector('[aria-invalid="true"]');
  if (wrong) {
    $("house-rules").open ||= Boolean(wrong.closest("details"));
    wrong.focus({ preventScroll: true });
    wrong.scrollIntoView({ block: "center" });
    $(wrong.getAttribute("aria-describedby")).scrollIntoView({ block: "nearest" });
  }
  return config;
}

// The form

function remember() {
  choose({ rules: changed, replacedRules: replaced });
  $("reset-rules").disabled = !Object.keys(own()).length;
  $("restore-rules").hidden = !replaced[chosenGame()]?.length;
  if (client) checkedConfig().catch(complain);
}

function set(name, path, value) {
  own()[name] = withOneChanged(valueOf(name), path, value);
  if (same(own()[name], usualOptions()[name])) delete own()[name];
  askToKeepTheStorage();
  remember();
}

// Whatever it replaces can be brought back.
function replaceAll(game, options) {
  const kept = Object.keys(changed[game] ?? {}).length ? [changed[game]] : [];
  replaced[game] = [...(replaced[game] ?? []).filter((each) => !same(each, changed[game])), ...kept];
  changed[game] = options;
}

// Pressing it again goes further back, and in the end comes round again.
function bringBack(game) {
  const latest = replaced[game].pop();
  if (Object.keys(changed[game] ?? {}).length) replaced[game].unshift(changed[game]);
  changed[game] = latest;
}

// Anything but a number goes to the library as it is, and an empty box as null.
function numberIn(text, scale) {
  const plain = text.normalize("NFKC").trim().replace(/^[−–]/, "-");
  if (!/^[+-]?\d*\.?\d+$/.test(plain)) return plain ? text : null;
  return scale === 1 ? Number(plain) : Math.round(plain * scale);
}

function control({ name, scale }, [path, , offered], label) {
  const [value, usual] = [valueOf(name), usualOptions()[name]].map((whole) => at(whole, path));
  const attributes = { name: nameOf(name, path), "aria-label": label, "aria-describedby": `error-${name}` };
  if (typeof usual === "boolean") {
    return el("input", { ...attributes, type: "checkbox", checked: value, onchange: ({ target }) => set(name, path, target.checked) });
  }
  if (!offered.length) {
    const typed = ({ target }) => set(name, path, typeof usual === "string" ? target.value : numberIn(target.value, scale));
    return el("input", { ...attributes, value: String(typeof value === "number" ? value / scale : (value ?? "")), oninput: typed });
  }
  // A file may have set a value that the form would not offer.
  const all = offered.some(([each]) => each === value) ? offered : [...offered, [value, value]];
  return el("select", { ...attributes, onchange: ({ target }) => set(name, path, all[target.selectedIndex][0]) },
    all.map(([each, words]) => el("option", { value: String(each), selected: each === value }, words)));
}

function drawn(field) {
  const { name, title, help, rows, isAssumed } = field;
  const error = el("p.error", { id: `error-${name}`, role: "alert" });
  const cells = rows.flatMap(([, each]) => each);
  // A file may have given a list another length than the form has boxes for.
  if (Array.isArray(valueOf(name)) && valueOf(name).length !== usualOptions()[name]?.length) {
    return el(".field", { id: `option-${name}` }, el("p.help", {}, `${title}: ${JSON.stringify(valueOf(name))}`), error);
  }
  if (cells.length === 1) {
    return el(".field", { id: `option-${name}` }, el("label", {}, title, control(field, cells[0], title)), help ? el("p.help", {}, help) : null, error);
  }
  const cell = (heading) => (each, n) => el("label", {}, each[1], control(field, each, each[1] || `${heading} ${n + 1}`));
  return el("fieldset", { id: `option-${name}` },
    el("legend", {}, title),
    el("p.help", {}, isAssumed ? `${say("We had to guess these. Check them against your box.")} ` : "", help),
    rows.map(([heading, each]) => [heading ? el("p", {}, heading) : null, el(".cells", {}, each.map(cell(heading)))]),
    error,
  );
}

function redraw() {
  fill($("basic-rules"), fields().filter(({ isBasic }) => isBasic).map(drawn));
  fill($("other-rules"), fields().filter(({ isBasic }) => !isBasic).map(drawn));
  remember();
}

// Files

const base64Of = (file) => new Promise((resolve, reject) => {
  const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1] ?? ""), onerror: reject });
  reader.readAsDataURL(file);
});

async function openFile(file) {
  const unusable = (why) => new Error([say("That file holds no house rules that this page can use."), why].join(" "));
  const { config, errors, named } = await client.house_rules({ base64: await base64Of(file) }).catch(({ message }) => Promise.reject(unusable(`(${message})`)));
  if (named.includes("rules_version")) throw new Error(say("That is a saved game. Use “Open a saved game” for it."));
  const { game, players, first_seat, ...options } = config ?? {};
  const usual = GAMES[game]?.defaults[players ?? GAMES[game].usualPlayers];
  if (!usual) throw unusable(config ? "" : `(${Object.values(errors).join("; ")})`);
  const differing = Object.entries(options).filter(([name, value]) => !same(value, usual[name]));
  replaceAll(game, Object.fromEntries(differing));
  // The seats stay as they are, unless the file names their number or has an item for each.
  const seatsThem = named.includes("players") || differing.some(([name]) => isForEachSeat(name, game));
  seatFor({ game, players: seatsThem ? players : undefined, first_seat: named.includes("first_seat") ? first_seat : undefined });
  stopComplaining();
}

// Only what was changed, so that the file fits any number of players if it can.
async function saveFile() {
  if (!(await requiredConfig())) return;
  const file = (await judged(asAFile())).config ? asAFile() : { ...asAFile(), players: chosenSeating().players };
  el("a", { href: fileUrl(file), download: `${file.game}-house-rules.json` }).click();
}

// Python has loaded.
export function enableHouseRules(connected) {
  client = connected;
  for (const id of ["print-rules", "save-rules", "open-rules"]) $(id).disabled = false;
  checkedConfig().catch(complain);
}

$("print-rules").onclick = () => requiredConfig().then((config) => config && showRulebook(client, config)).catch(complain);
$("save-rules").onclick = () => saveFile().catch(complain);
$("open-rules").onchange = ({ target }) => openFile(target.files[0]).catch(complain).finally(() => (target.value = ""));
$("reset-rules").onclick = () => (replaceAll(chosenGame(), {}), redraw());
$("restore-rules").onclick = () => (bringBack(chosenGame()), redraw());
whenSeatingChanges(redraw);
redraw();
