export { default as styles } from "../styles/for-exam.css";
export { afterRender, symbols } from "./course.ts";
