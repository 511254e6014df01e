export { default as styles } from "../styles/for-standalone.css";
export { afterRender, symbols } from "./course.ts";
export * from "./functions.ts";
export { onKey } from "./keys.ts";
