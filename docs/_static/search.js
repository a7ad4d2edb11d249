// The search page. docs/_ext/search.py writes the index.
(async () => {
  const WORDS = JSON.parse(document.getElementById("search-words").textContent);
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
  const matches = (text, pattern) => [...text.matchAll(new RegExp(pattern, "gu"))].map((found) => found[1] ?? found[0]);

  // Someone who types Match.play or at_ms is not asking about a rule.
  const isCode = /^[A-Z]\w*\.\w+$|^\w+_\w+$|^rulebook\./.test(query);
  const isJapanese = new RegExp(WORDS.japanese).test(query);

  // The same terms as `terms` in rulebook/render/_search.py gives.
  const words = matches(query.toLowerCase().replace(new RegExp(WORDS.japanese, "g"), " "), "[\\p{L}\\p{N}]+");
  const all = [...words, ...matches(query, `(?=(${WORDS.japanese}{2}))`), ...matches(query, WORDS.kanji)];
  const terms = isCode ? [query] : [...new Set(all)].filter((term) => !WORDS.small.includes(term));
  // Japanese terms overlap, so the runs of text that they came from are marked too.
  const toMark = [...new Set([...matches(query, `${WORDS.japanese}+`), ...terms])].filter((word) => word.length > 1);

  // Examples mention a name more often than its own entry does.
  async function exactFirst(results) {
    const links = await Promise.all(results.slice(0, 100).map(async (each) => (await each.data()).meta.link));
    const exact = results.filter((_, n) => links[n]?.replace("#", ".").endsWith(`.${query}`));
    return [...new Set([...exact, ...results])];
  }

  // Pagefind wants every word to match. So each is looked up alone, and a record's scores are added.
  async function find(pagefind, group) {
    const totals = new Map();
    for (const term of terms) {
      for (const result of (await pagefind.search(term, { filters: { group } })).results) {
        const { best = result, score = 0 } = totals.get(result.id) ?? {};
        totals.set(result.id, { best: result.score > best.score ? result : best, score: score + result.score });
      }
    }
    const found = [...totals.values()].sort((a, b) => b.score - a.score).map(({ best }) => best);
    return isCode && group === "api" ? exactFirst(found) : found;
  }

  async function item(result) {
    const { meta, excerpt } = await result.data();
    const url = new URL(meta.link, location.href);
    for (const word of toMark) url.searchParams.append("mark", word);
    const badge = meta.basis ? [" ", make("span", { className: `basis ${meta.basis}` }, meta.badge)] : [];
    const text = make("p", meta.summary ? { textContent: meta.summary } : { innerHTML: excerpt });
    const lang = new RegExp(WORDS.japanese).test(meta.page) ? "ja" : "en";
    return make("li", { lang }, make("a", { href: url }, meta.heading), ...badge, make("small", {}, meta.page), text);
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
    const unsearched = { title: 0, heading: 0, summary: 0, basis: 0, badge: 0, link: 0, page: 0 };
    await pagefind.options({ ranking: { metaWeights: unsearched, pageLength: 0.3, termSaturation: 1.2, termSimilarity: 2 } });
    const groups = [[isJapanese ? "rules-ja" : "rules-en", "Rules"], ["manual", "How to play, and the manual"], ["api", "API"]];
    let count = 0;
    for (const [group, title] of isCode ? groups.toReversed() : groups) {
      const results = await find(pagefind, group);
      count += results.length;
      if (results.length) document.getElementById("search-results").append(await section(title, results));
    }
    status.textContent = count ? `${count} found.` : "Nothing found. Try other words.";
  } catch (error) {
    status.textContent = location.protocol === "file:"
      ? "Search needs a web server. Run “python -m http.server” in the site's folder."
      : `Search failed: ${error.message}`;
  }
})();
