import type { Plugin } from "vite";
import { drawCharacters } from "./characters.ts";
import { drawFigures, figureNames } from "./figures.ts";

const MODULE = "virtual:art";

/** Provides the module `virtual:art`, made from the art packages, so that none of their art is kept in this tree. */
export function art(): Plugin {
  return {
    name: "art",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const definitions = JSON.stringify(drawFigures() + drawCharacters());
      return `export const definitions = ${definitions}; export const figures = ${JSON.stringify(figureNames)};`;
    },
  };
}
