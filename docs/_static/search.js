// The search page. docs/_ext/search.py writes the index.
(async () => {
  const JAPANESE = /[\u3001-\u30ff\u4e00-\u9fff]+/g;
  const GROUPS = [["rules", "Rules and questions"], ["manual", "Manual"], ["api", "API"]];
  const AT_A_TIME = 6;
  const status = document.getElementById("search-status");
  const query = (new URLSearchParams(location.search).get("q") ?? "").normalize("NFKC").trim();
  document.querySelector("form.search input").value = query;
  if (!query) return;

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  // The index has a space on each side of a Japanese character.
  const joined = (text) => text.replace(/\s*([\u3001-\u30ff\u4e00-\u9fff])\s*/g, "$1");
  const runs = query.match(JAPANESE) ?? [];
  const rest = query.replace(JAPANESE, " ").trim();
  const terms = [...runs.map((run) => `"${[...run].join(" ")}"`), rest].filter(Boolean);
  const wordsOf = (text) => text.toLowerCase().match(/\w{3,}/g) ?? [];
  const stems = wordsOf(rest).map((word) => word.slice(0, 4));

  // Someone who types Match.play or at_ms is not asking about a rule.
  const isCode = /^[A-Z]\w*\.\w+$|\w_\w|^rulebook\./.test(query);

  // Examples mention a name more often than its own entry does.
  async function exactFirst(results) {
    const links = await Promise.all(results.slice(0, 100).map(async (each) => (await each.data()).meta.link));
    const exact = results.filter((_, n) => links[n]?.replace("#", ".").endsWith(`.${query}`));
    return [...new Set([...exact, ...results])];
  }

  async function find(pagefind, group) {
    const search = async (term) => (await pagefind.search(term, { filters: { group } })).results;
    const [first, ...others] = await Promise.all(terms.map(search));
    const found = first.filter(({ id }) => others.every((list) => list.some((each) => each.id === id)));
    if (isCode && group === "api") return exactFirst(found);
    if (!runs.length) return found;
    // Pagefind does not rank a phrase, but it does rank the same characters one by one.
    const order = (await search([...runs.join("")].join(" "))).map(({ id }) => id);
    return found.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  }

  async function item(result) {
    const { meta, excerpt } = await result.data();
    const text = make("p", { innerHTML: joined(excerpt.replaceAll("</mark> <mark>", " ")) });
    const words = wordsOf(rest);
    for (const mark of text.querySelectorAll("mark")) {
      // Keep "penalties" for "penalty", but not "again" for "a".
      const forms = wordsOf(mark.textContent).filter((form) => stems.some((stem) => form.startsWith(stem)));
      words.push(...forms);
      if (!forms.length && !mark.textContent.match(JAPANESE)) mark.replaceWith(mark.textContent);
    }
    const url = new URL(meta.link, location.href);
    for (const word of new Set([...runs, ...words])) url.searchParams.append("mark", word);
    const link = make("a", { href: url }, joined(meta.title));
    const lang = meta.page.match(JAPANESE) ? "ja" : "en";
    return make("li", { lang }, link, " ", make("small", {}, meta.page), text);
  }

  async function section(title, results) {
    const list = make("ol", {});
    const more = make("button", {});
    more.onclick = async () => {
      const items = await Promise.all(results.splice(0, AT_A_TIME).map(item));
      list.append(...items);
      more.textContent = `Show more (${results.length} left)`;
      more.hidden = !results.length;
    };
    await more.onclick();
    return make("section", {}, make("h2", {}, title), list, more);
  }

  status.textContent = "Searching…";
  try {
    const pagefind = await import(new URL("pagefind/pagefind.js", location.href));
    await pagefind.options({
      excerptLength: runs.length ? 60 : 30,
      ranking: { metaWeights: { title: 5, also: 10, page: 0.5, link: 0 } },
    });
    const groups = isCode ? GROUPS.toReversed() : GROUPS;
    let count = 0;
    for (const [group, title] of groups) {
      const results = await find(pagefind, group);
      count += results.length;
      if (results.length) document.getElementById("search-results").append(await section(title, results));
    }
    status.textContent = count ? `${count} found.` : "Nothing found. Try fewer words.";
  } catch (error) {
    status.textContent = location.protocol === "file:"
      ? "Search needs a web server. Run “python -m http.server” in the site's folder."
      : `Search failed: ${error.message}`;
  }
})();
