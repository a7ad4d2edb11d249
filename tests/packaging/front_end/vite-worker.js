import worker from "tabletop-rulebook/worker?worker&url";
import { play } from "./play.js";

play({ worker });
