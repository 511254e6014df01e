import { symbols as ofBoard } from "./board.ts";
import study from "./study.svg";

export { default as styles } from "../styles/for-course.css";
export { afterRender } from "./board.ts";
export const symbols = ofBoard + study;
