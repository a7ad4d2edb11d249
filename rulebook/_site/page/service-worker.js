// Keeps one whole release of the page. The site's generator puts RELEASE and FILES above this line.
const PREFIX = `${registration.scope} `;
const CACHE = PREFIX + RELEASE;

addEventListener("install", (event) => {
  const requests = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// Only the page knows when it has finished loading the older release.
addEventListener("message", () => skipWaiting());

addEventListener("activate", (event) => {
  const isOlder = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const forgetOlder = caches.keys().then((names) => Promise.all(names.filter(isOlder).map((name) => caches.delete(name))));
  event.waitUntil(forgetOlder.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  event.respondWith(caches.match(address, { cacheName: CACHE, ignoreVary: true }).then((kept) => (kept ? withoutRedirect(kept) : fetch(event.request))));
});

// Some hosts redirect index.html to its folder, and a browser refuses such an answer for a page.
const withoutRedirect = (response) => (response.redirected ? new Response(response.body, response) : response);
