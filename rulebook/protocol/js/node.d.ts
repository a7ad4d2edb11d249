import type { Client } from "./index.js";

/** Starts Python as a child process, which keeps Node running until the client is closed. */
export function connect(options?: {
  /** The program and its arguments, run without a shell. By default `["rulebook", "serve"]`. */
  command?: readonly string[];
  cwd?: string;
  /** The whole environment. By default this process's. */
  env?: Record<string, string | undefined>;
}): Client;
