// The score sheet of a scene. If it is too wide, it scrolls between the names and the totals.
import { el } from "./dom.js";
import { say } from "./words.js";

const NARROWEST_BOX = 32;

// `box(text, seat, column)` may give a box other content than its text.
export function sheet({ sheet: [headings, ...rows], active }, box = (text) => text) {
  return rows.length > 0 && [el(".sheet", { tabindex: 0, role: "group", "aria-label": say("Score sheet") },
    el("table", {},
      el("tr", {}, headings.map((text) => (text ? el("th", { scope: "col" }, text) : el("td")))),
      rows.map(([name, ...boxes], seat) =>
        el(seat === active ? "tr.active" : "tr", {},
          el("th", { scope: "row" }, el("bdi", {}, name)),
          boxes.map((text, n) => el("td", {}, box(text, seat, n + 1))),
        )),
    )), el("p.help", { hidden: true }, say("Scroll the sheet sideways for the other rounds."))];
}

// Half of a 12 would read as a 2.
function showWholeColumns(node) {
  if (node.scrollWidth <= node.clientWidth) return;
  node.nextSibling.hidden = false;
  const [names, totals] = ["firstChild", "lastChild"].map((end) => node.querySelector("tr")[end].getBoundingClientRect().width);
  const room = node.clientWidth - names - totals;
  node.style.cssText = `--box: ${room / Math.floor(room / NARROWEST_BOX)}px; scroll-padding: 0 ${totals}px 0 ${names}px`;
}

// Redraws `parent`. Its sheet stays where it was scrolled to, until another box is filled.
export function keepingTheSheetInPlace(parent, redraw) {
  const filled = () => [...parent.querySelectorAll(".sheet td")].filter((box) => box.textContent).length;
  const [before, left] = [filled(), parent.querySelector(".sheet")?.scrollLeft];
  redraw();
  const now = parent.querySelector(".sheet");
  if (!now) return;
  showWholeColumns(now);
  const next = now.querySelector(".active td:empty");
  const showingNext = next ? next.offsetLeft + 2 * next.offsetWidth + next.parentElement.lastChild.offsetWidth - now.clientWidth : now.scrollWidth;
  now.scrollLeft = filled() === before ? left : showingNext;
}
