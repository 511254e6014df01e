export { onKey } from "./keys.ts";
