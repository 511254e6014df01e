export { default as styles } from "../styles/for-figure.css";
export { afterRender } from "./after-render.ts";
export { default as symbols } from "./symbols.svg";
