// Runs the real wheel in Pyodide. The first message is the runtime's URL, and the rest are lines.
const fail = (error) => postMessage({ failure: lastLine(error) });
// Python's errors come as whole tracebacks.
const lastLine = (error) => String(error?.message ?? error).trim().split("\n").at(-1);

async function from(url, load) {
  try {
    return await load(url);
  } catch (error) {
    throw new Error(`${url}: ${lastLine(error)}`);
  }
}

async function fetched(url, count = () => {}) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counting));
}

// Many servers give .mjs no media type, and a browser then refuses to import it from there.
function imported(url, bytes) {
  const load = (source) => import(/* webpackIgnore: true */ /* @vite-ignore */ source);
  return load(url).catch(() => load(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }))));
}

// If its WebAssembly is broken or has the wrong media type, Pyodide only warns, and waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, ...rest) => {
  const response = await source;
  const instance = from(response.url, () => instantiateStreaming(response, ...rest));
  instance.catch(fail);
  return instance;
};

async function start(runtime) {
  const file = (name, load) => from(new URL(name, runtime).href, load);
  const sizes = await file("files.json", async (url) => (await fetched(url)).json());
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let done = 0;
  const count = (bytes) => postMessage({ progress: Math.min((done += bytes) / total, 1) });
  const download = async (url) => (await fetched(url, count)).arrayBuffer();
  // Pyodide reports no progress, so its files are fetched here first and it finds them cached.
  const files = await Promise.all(
    Object.keys(sizes).map(async (name) => [name, await file(name, download)]),
  );
  const module = (name) => file(name, (url) => imported(url, new Map(files).get(name)));
  const { loadPyodide } = await module("pyodide.mjs");
  const { default: createPyodideModule } = await module("pyodide.asm.mjs");
  const python = await from(runtime, (indexURL) => loadPyodide({ indexURL, createPyodideModule }));
  for (const [name, bytes] of files) {
    if (name.endsWith(".whl")) await file(name, () => python.unpackArchive(bytes, "wheel"));
  }
  return python.runPython("from rulebook.protocol import Server; Server().handle_line");
}

onmessage = ({ data: runtime }) => {
  const started = start(runtime);
  started.catch(fail);
  onmessage = ({ data }) => started.then((handle) => postMessage({ line: handle(data) })).catch(fail);
};
