export { draw } from "./drawing.ts";
