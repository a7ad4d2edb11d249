export * from "./js/protocol.js";
