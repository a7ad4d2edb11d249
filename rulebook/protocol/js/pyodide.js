import { client } from "./client.js";

export function connect({ runtime, onProgress }) {
  const folder = new URL(runtime, globalThis.document?.baseURI ?? location.href);
  if (!folder.pathname.endsWith("/")) folder.pathname += "/";
  return client((receive, fail) => {
    // Bundlers find a worker only if it is written just so.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => fail(message ?? `worker.js did not load, from ${import.meta.url}`);
    worker.onmessage = ({ data }) => {
      if ("line" in data) receive(data.line);
      else if ("failure" in data) fail(data.failure);
      else onProgress?.(data.progress);
    };
    worker.postMessage(folder.href);
    return { send: (line) => worker.postMessage(line), stop: () => worker.terminate() };
  });
}
