import { play } from "./play.js";

play({ worker: new Worker("/rulebook-worker.js", { type: "module" }) });
