import type { Client } from "./index.js";

/** Starts Python in a worker. Calls wait until it has loaded. */
export function connect(options: {
  /** The URL of the folder that the command `rulebook runtime` writes. */
  runtime: string | URL;
  /** Told what share of those files has arrived, from 0 to 1. */
  onProgress?: (share: number) => void;
  /**
   * A new module worker that runs `tabletop-rulebook/worker`, or the URL of that script. The client
   * terminates it when it closes. By default, it starts the `worker.js` beside this module.
   */
  worker?: Worker | string | URL;
}): Client;
