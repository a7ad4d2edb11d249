// The form for house rules. The library describes its fields, and judges what is typed in them.
import { complain, showDialog, stopComplaining } from "./dialogs.js";
import { $, el, fileUrl, fill } from "./dom.js";
import { chosenGame, chosenSeating, seatFor, whenSeatingChanges } from "./menu.js";
import { choices, choose } from "./store.js";
import { GAMES, LANG, say } from "./words.js";

const changed = choices().rules ?? {}; // for each game, the options that differ from the usual ones
let client = null;

const usual = () => GAMES[chosenGame()].defaults[chosenSeating().players];
const own = () => (changed[chosenGame()] ??= {});
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// An option with an item for each seat is kept only while it fits the number of seats.
const fits = ([name, value]) => !Array.isArray(value) || value.length === usual()[name]?.length;
const inForce = () => Object.fromEntries(Object.entries(own()).filter(fits));

function fields() {
  const { forms } = GAMES[chosenGame()];
  return forms[Object.keys(forms).findLast((players) => players <= chosenSeating().players)];
}

// The config, or null if a field is wrong. Each error is shown beside its field.
export async function checkedConfig() {
  const text = JSON.stringify({ game: chosenGame(), ...inForce(), ...chosenSeating() });
  const { config, errors } = await client.house_rules({ text });
  for (const { name, range } of fields()) {
    const node = $(`option-${name}`);
    // The library's errors about options are in English.
    const plain = range ? say("Each number must be from {least} to {most}.", { least: range[0], most: range[1] }) : say("That is not allowed.");
    node.querySelector(".error").textContent = errors[name] ? (LANG === "en" ? errors[name] : plain) : "";
    for (const input of node.querySelectorAll("input, select")) input.setAttribute("aria-invalid", String(name in errors));
  }
  return config;
}

// Like `checkedConfig`, but it takes the person to the first wrong field.
export async function requiredConfig() {
  const config = await checkedConfig();
  const wrong = $("menu").querySelector('[aria-invalid="true"]');
  if (wrong?.closest("details")) $("house-rules").open = true;
  wrong?.focus();
  return config;
}

function set(name, path, value) {
  const options = { [name]: structuredClone(inForce()[name] ?? usual()[name]) };
  const [last, ...way] = [name, ...path].reverse();
  way.reduceRight((part, key) => part[key], options)[last] = value;
  if (same(options[name], usual()[name])) delete own()[name];
  else Object.assign(own(), options);
  choose({ rules: changed });
  if (client) checkedConfig().catch(complain);
}

function control(name, [path, , offered], label) {
  const value = path.reduce((part, key) => part[key], inForce()[name] ?? usual()[name]);
  const attributes = { name: [name, ...path].join("."), "aria-label": label, "aria-describedby": `error-${name}` };
  if (typeof value === "boolean") {
    return el("input", { ...attributes, type: "checkbox", checked: value, onchange: ({ target }) => set(name, path, target.checked) });
  }
  if (!offered.length) {
    const typed = ({ target }) => set(name, path, /^-?\d+$/.test(target.value) ? Number(target.value) : target.value);
    return el("input", { ...attributes, value: String(value), maxlength: 12, oninput: typed });
  }
  // A file may have set a value that the form would not offer.
  const all = offered.some(([each]) => each === value) ? offered : [...offered, [value, value]];
  return el("select", { ...attributes, onchange: ({ target }) => set(name, path, all[target.selectedIndex][0]) },
    all.map(([each, words]) => el("option", { value: String(each), selected: each === value }, words)));
}

function field({ name, title, help, rows, isAssumed }) {
  const error = el("p.error", { id: `error-${name}`, role: "alert" });
  const [[, [first, ...others]]] = rows;
  if (!others.length) return el(".field", { id: `option-${name}` }, el("label", {}, title, control(name, first, title)), error);
  const cell = (heading) => (each, n) => el("label", {}, each[1], control(name, each, each[1] || `${heading} ${n + 1}`));
  return el("fieldset", { id: `option-${name}` },
    el("legend", {}, title),
    el("p.help", {}, isAssumed ? `${say("We had to guess these. Check them against your box.")} ` : "", help),
    rows.map(([heading, cells]) => [heading ? el("p", {}, heading) : null, el(heading ? ".cells.narrow" : ".cells", {}, cells.map(cell(heading)))]),
    error,
  );
}

function redraw() {
  fill($("basic-rules"), fields().filter(({ isBasic }) => isBasic).map(field));
  fill($("other-rules"), fields().filter(({ isBasic }) => !isBasic).map(field));
  if (client) checkedConfig().catch(complain);
}

async function openFile(file) {
  const notRules = () => new Error(say("That file holds no house rules that this page can use."));
  const { config, errors } = await client.house_rules({ text: await file.text() }).catch(() => Promise.reject(notRules()));
  if (!config) throw LANG === "en" ? new Error(`${file.name}: ${Object.values(errors).join("; ")}`) : notRules();
  const { game, players, first_seat, ...options } = config;
  const defaults = GAMES[game].defaults[players];
  changed[game] = Object.fromEntries(Object.entries(options).filter(([name, value]) => !same(value, defaults[name])));
  seatFor({ game, players, first_seat });
  choose({ rules: changed });
  stopComplaining();
}

async function saveFile() {
  const config = await requiredConfig();
  if (config) el("a", { href: fileUrl(config), download: `${config.game}-house-rules.json` }).click();
}

async function showPrintout() {
  const config = await requiredConfig();
  if (!config) return;
  const frame = $("printout").querySelector("iframe");
  frame.srcdoc = (await client.how_to_play({ config, lang: LANG, html: true })).text;
  $("printout").querySelector(".primary").onclick = () => frame.contentWindow.print();
  await showDialog($("printout"));
}

// Python has loaded.
export function enableHouseRules(connected) {
  client = connected;
  for (const id of ["print-rules", "save-rules", "open-rules"]) $(id).disabled = false;
  checkedConfig().catch(complain);
}

$("print-rules").onclick = () => showPrintout().catch(complain);
$("save-rules").onclick = () => saveFile().catch(complain);
$("open-rules").onchange = ({ target }) => openFile(target.files[0]).catch(complain).finally(() => (target.value = ""));
$("reset-rules").onclick = () => {
  delete changed[chosenGame()];
  choose({ rules: changed });
  redraw();
};
whenSeatingChanges(redraw);
redraw();
