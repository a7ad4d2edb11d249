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

  // Someone who types ukai.Config or at_ms is not asking a question.
  const isCode = /^\w+(\.[\w-]+)+$|^\w+_\w+$/.test(query);
  const isJapanese = new RegExp(WORDS.japanese).test(query);

  // The same terms as `terms` in rulebook/render/_search.py gives.
  const words = matches(query.toLowerCase().replace(new RegExp(WORDS.japanese, "g"), " "), "[\\p{L}\\p{N}]+");
  const all = [...words, ...matches(query, `(?=(${WORDS.japanese}{2}))`), ...matches(query, WORDS.kanji)];
  const terms = isCode ? [query] : [...new Set(all)].filter((term) => !WORDS.small.includes(term));
  // Japanese terms overlap, so the runs of text that they came from are marked too.
  const toMark = [...new Set([...matches(query, `${WORDS.japanese}+`), ...terms])].filter((word) => word.length > 1);

  async function fetched(name) {
    const response = await fetch(`pagefind/${name}`);
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    return response;
  }

  // What the query names: a rule by its id, by its question or as the basic one about a word, or an entry of the API.
  async function named() {
    const wanted = query.toLowerCase().replace("fish_or_cut_bait.", "fish.");
    const asks = ({ group, meta }) =>
      group !== "api" && terms.length && wanted.endsWith("?") && meta.summary.toLowerCase().startsWith(wanted.slice(0, -1));
    const fits = ({ group, meta: { names } }) => {
      if (group === "api") return (isCode || /^[A-Z]/.test(query)) && `.${names}`.endsWith(`.${wanted}`);
      return [[wanted], terms].some((all) => all.length && all.every((word) => names.split(" ").includes(word)));
    };
    const all = await (await fetched("names.json")).json();
    return [...new Set([...all.filter(asks), ...all.filter(fits)])];
  }

  // Pagefind also finds the words that begin with a term, so "star" would find "start".
  async function lookUp(pagefind, term, group) {
    const [any, exact] = await Promise.all([term, `"${term}"`].map((each) => pagefind.search(each, { filters: { group } })));
    const ids = new Set(exact.results.map(({ id }) => id));
    return ids.size ? any.results.filter(({ id }) => ids.has(id)) : any.results;
  }

  // Pagefind wants every word to match. So each is looked up alone, and a record's scores are added.
  async function find(pagefind, group) {
    const totals = new Map();
    for (const term of terms) {
      for (const result of await lookUp(pagefind, term, group)) {
        const { best = result, score = 0 } = totals.get(result.id) ?? {};
        totals.set(result.id, { best: result.score > best.score ? result : best, score: score + result.score });
      }
    }
    return [...totals.values()].sort((a, b) => b.score - a.score).map(({ best }) => best);
  }

  function item({ meta, excerpt = "" }) {
    const url = new URL(meta.link, location.href);
    for (const word of toMark) url.searchParams.append("mark", word);
    const badge = meta.basis ? [" ", make("span", { className: `basis ${meta.basis}` }, meta.badge)] : [];
    const text = make("p", meta.summary ? { textContent: meta.summary } : { innerHTML: excerpt });
    const lang = new RegExp(WORDS.japanese).test(meta.page) ? "ja" : "en";
    return make("li", { lang }, make("a", { href: url }, meta.heading), ...badge, make("small", {}, meta.page), text);
  }

  async function section(title, first, results) {
    const list = make("ol", {}, ...first.map(item));
    const isNew = ({ meta }) => !first.some((each) => each.meta.link === meta.link);
    const more = make("button", {});
    more.onclick = async () => {
      const found = await Promise.all(results.splice(0, AT_A_TIME).map((result) => result.data()));
      list.append(...found.filter(isNew).map(item));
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
    const exact = await named();
    const firstIn = (group) => exact.filter((each) => each.group === group);
    const inOrder = (isCode ? groups.toReversed() : groups).sort(([a], [b]) => Boolean(firstIn(b).length) - Boolean(firstIn(a).length));
    let count = 0;
    for (const [group, title] of inOrder) {
      const [first, results] = [firstIn(group), await find(pagefind, group)];
      count += Math.max(first.length, results.length);
      if (first.length || results.length) document.getElementById("search-results").append(await section(title, first, results));
    }
    // If a part of the index does not load, Pagefind only finds nothing.
    if (!count) await Promise.all((await (await fetched("parts.json")).json()).map(fetched));
    status.textContent = count ? `${count} found.` : "Nothing found. Try other words.";
  } catch (error) {
    status.textContent = location.protocol === "file:"
      ? "Search needs a web server. Run “python -m http.server” in the site's folder."
      : `Search failed: ${error.message}`;
  }
})();
