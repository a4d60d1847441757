/** Made by build/art.ts. */
declare module "virtual:art" {
  /** SVG elements with the ids `art-FIGURE-TONE` and `character-CODEPOINT`. */
  export const definitions: string;
  export const figures: string[];
}
