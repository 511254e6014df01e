// Stands in for engines.ts in the bundles that carry one engine for all their elements.

import * as script from "build:engine";
import locales from "build:locales/sole";
import wasm from "build:wasm";
import { engine } from "./engine-start.ts";

export const courseEngine = engine(async () => script, wasm, locales);
export const extrasEngine = courseEngine;
export const boardEngine = courseEngine;
