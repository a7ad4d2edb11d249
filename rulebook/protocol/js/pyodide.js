import { client } from "./client.js";

export function connect({ runtime, onProgress, worker: given }) {
  const folder = new URL(runtime, globalThis.document?.baseURI ?? location.href);
  if (!folder.pathname.endsWith("/")) folder.pathname += "/";
  return client((receive, fail) => {
    const worker = workerFrom(given);
    worker.onerror = ({ message }) => fail(message ?? notLoaded(given));
    worker.onmessage = ({ data }) => {
      if ("line" in data) receive(data.line);
      else if ("failure" in data) fail(data.failure);
      else onProgress?.(data.progress);
    };
    worker.postMessage(folder.href);
    return { send: (line) => worker.postMessage(line), stop: () => worker.terminate() };
  });
}

function workerFrom(given) {
  if (isUrl(given)) return new Worker(given, { type: "module" });
  // Vite and webpack find the worker's file only if this expression is written exactly so.
  return given ?? new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}

// A browser does not say why a worker's file did not load.
function notLoaded(given) {
  if (given) return `the worker did not load${isUrl(given) ? `, from ${given}` : ""}`;
  return `worker.js did not load, from ${import.meta.url}. If a bundler left it out, pass the option "worker"`;
}

const isUrl = (value) => typeof value === "string" || value instanceof URL;
