import { spawn } from "node:child_process";
import { client } from "./client.js";

const STDERR_KEPT = 4096;
const GRACE_MS = 2000;

export function connect({ command = ["rulebook", "serve"], cwd, env } = {}) {
  return client((receive, fail) => {
    const name = command.join(" ");
    // Ctrl-C must reach the host alone, which may still want to save its matches. So Python gets a
    // process group of its own, or on Windows a hidden console. It exits when its input closes.
    const detached = process.platform !== "win32";
    const child = spawn(command[0], command.slice(1), { cwd, env, detached, windowsHide: true });
    const gone = new Promise((resolve) => child.on("close", resolve));
    let [partial, stderr] = ["", ""];
    child.on("error", (cause) => fail(`${name} did not start: ${cause.message}`, { cause }));
    // Not "exit", which can come before the last of the output.
    child.on("close", (code, signal) => {
      const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
      const why = stderr.trim().split("\n").at(-1);
      fail(`${name} ${how}${why && `: ${why}`}`);
    });
    // There are no pipes if the system has run out of them.
    child.stdin?.on("error", () => {}); // a broken pipe says less than "close" will
    child.stderr?.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-STDERR_KEPT);
    });
    // Not readline, which would pass on the half line of a Python that was killed.
    child.stdout?.setEncoding("utf8").on("data", (text) => {
      const lines = text.split("\n");
      lines[0] = partial + lines[0];
      partial = lines.pop();
      for (const line of lines) receive(line);
    });
    return {
      send: (line) => child.stdin?.write(`${line}\n`),
      async stop() {
        child.stdin?.end();
        const timer = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
        await gone;
        clearTimeout(timer);
      },
    };
  });
}
