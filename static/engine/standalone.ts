export * from "./course.ts";
export * from "./reader.ts";
