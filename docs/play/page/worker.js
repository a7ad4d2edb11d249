// Runs the real wheel in Pyodide, off the page's thread. One JSON-RPC line in, one out.
const runtime = new URL("runtime/", import.meta.url);

async function fetched(name, count = () => {}) {
  const response = await fetch(new URL(name, runtime));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counting));
}

async function start() {
  const sizes = await (await fetched("files.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (bytes) => postMessage({ progress: (done += bytes) / total });
  // Pyodide reports no progress, so its files are fetched here first and it finds them cached.
  const files = await Promise.all(
    Object.keys(sizes).map(async (name) => [name, await (await fetched(name, count)).arrayBuffer()]),
  );
  const { loadPyodide } = await import(new URL("pyodide.mjs", runtime));
  const python = await loadPyodide({ indexURL: runtime.href });
  for (const [name, bytes] of files) if (name.endsWith(".whl")) python.unpackArchive(bytes, "wheel");
  const handle = python.runPython("from rulebook.protocol import Server; Server().handle_line");
  onmessage = ({ data }) => postMessage({ line: handle(data) });
  postMessage({ ready: true });
}

start().catch((error) => postMessage({ failure: error.message }));
