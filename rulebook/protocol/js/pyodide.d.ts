import type { Client } from "./index.js";

/** Starts Python in a worker. Calls wait until it has loaded. */
export function connect(options: {
  /** The URL of a folder with Pyodide, the wheels, and `files.json`: each file's size by name. */
  runtime: string | URL;
  /** Told what share of those files has arrived, from 0 to 1. */
  onProgress?: (share: number) => void;
}): Client;
