import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import kinds from "../src/board/art/kinds.json" with { type: "json" };

const require = createRequire(import.meta.url);
const FONT = "@fontsource/noto-serif-jp/files/noto-serif-jp-japanese-800-normal.woff";

/** Outlines of the characters on tiles and discs, 20 units high about the origin, so that no font need be served. */
export function drawCharacters(): string {
  const bytes = new Uint8Array(readFileSync(require.resolve(FONT)));
  const font = require("opentype.js").parse(bytes.buffer, { lowMemory: true });
  const used = new Set(kinds.scripts.flatMap(({ characters }) => [...Object.values(characters).join("")]));
  const outlines = [...used].map((character) => {
    if (!font.charToGlyphIndex(character)) throw new Error(`Noto Serif JP has no character ${character}`);
    const outline = font.charToGlyph(character).getPath(-10, 7.6, 20).toPathData(2);
    return `<path id="character-${character.codePointAt(0)}" d="${outline}"/>`;
  });
  return outlines.join("");
}
