// Building elements. A string child always becomes a text node, so a name is never markup.
export const $ = (id) => document.getElementById(id);

export function el(selector = "", attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  fill(node, children);
  return node;
}

// Like `replaceChildren`, but it flattens lists, and leaves out `false` and `null`.
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
}

// Without an `action`, it looks disabled but can keep the keyboard, which then need not jump elsewhere.
export function button(name, text, action, more) {
  const id = /^[a-z-]+$/.test(name ?? "") ? name : null;
  return el("button", { id, "data-key": name, "aria-disabled": String(!action), onclick: () => action && action(), ...more }, text);
}

// `art` comes from the game, and never holds anything that a person typed.
export function icon(art) {
  const node = el("span.icon", { "aria-hidden": "true" });
  node.innerHTML = `<svg viewBox="0 0 24 24" fill="currentColor">${art}</svg>`;
  return node;
}

export const fileUrl = (data) => URL.createObjectURL(new Blob([JSON.stringify(data, null, 1)], { type: "application/json" }));
