// Every page: marks the words of a search, shows what scrolls, and opens examples for print.
(() => {
  const article = document.querySelector("article");

  function mark(words) {
    const target = document.getElementById(location.hash.slice(1));
    // A rule's anchor stands just before its heading, outside its section.
    const follows = (heading) => target.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_FOLLOWING;
    const start = target?.matches(".anchor") ? [...article.querySelectorAll("h3")].find(follows) : target;
    const within = start?.closest("dl, section") ?? article;
    const patterns = words.map(
      (word) => (/^\w/.test(word) ? "(?<![a-z])" : "") + word.replace(/[^\p{L}\p{N}_]/gu, "\\$&"),
    );
    const pattern = new RegExp(`(${patterns.sort((a, b) => b.length - a.length).join("|")})`, "i");
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    const texts = [];
    // An SVG does not draw the text of an HTML element.
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest("svg")) texts.push(walker.currentNode);
    }
    for (const text of texts.filter((text) => pattern.test(text.data))) {
      const marked = (textContent) => Object.assign(document.createElement("mark"), { textContent });
      text.replaceWith(...text.data.split(pattern).map((part, n) => (n % 2 ? marked(part) : part)));
    }
  }
  const words = new URLSearchParams(location.search).getAll("mark").filter(Boolean);
  if (words.length) mark(words);

  // Phones hide their scroll bars, and a keyboard can scroll only what takes the focus.
  const resized = new ResizeObserver((entries) => requestAnimationFrame(() => {
    for (const { target } of entries) {
      const wide = target.scrollWidth > target.clientWidth + 1;
      target.classList.toggle("scrolls", wide);
      if (wide) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  }));
  for (const box of article.querySelectorAll(".table-wrapper, pre")) resized.observe(box);

  let closed = [];
  addEventListener("beforeprint", () => {
    closed = [...closed, ...article.querySelectorAll("details:not([open])")];
    for (const details of closed) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of closed.splice(0)) details.open = false;
  });

  // The theme's own words are English on every page.
  for (const part of document.querySelectorAll(".sidebar-drawer, footer")) part.lang = "en";
})();
