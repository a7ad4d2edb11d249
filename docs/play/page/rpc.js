// Starts the worker, and resolves to a function that calls a method of the protocol.
export function connect(onProgress) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = new Map();
  let id = 0;
  const call = (method, params) =>
    new Promise((resolve, reject) => {
      waiting.set(++id, { resolve, reject });
      worker.postMessage(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
    });
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("the worker did not start"));
    worker.onmessage = ({ data }) => {
      if (data.progress) return onProgress(data.progress);
      if (data.ready) return resolve(call);
      if (data.failure) return reject(new Error(data.failure));
      const response = JSON.parse(data.line);
      // Calls are answered in order, so a response that has no id belongs to the oldest.
      const key = response.id ?? waiting.keys().next().value;
      const caller = waiting.get(key);
      waiting.delete(key);
      if (response.error) caller.reject(new Error(response.error.message));
      else caller.resolve(response.result);
    };
  });
}
