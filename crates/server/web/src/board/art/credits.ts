/** Whose art the build takes from npm packages. */
export const CREDITS = {
  orthodox: {
    work: "The orthodox pieces, and the compounds made of them",
    authors: "Cburnett and Rfc1394 of Wikimedia Commons, as adapted by Stefan Haack for cm-chessboard",
    source: "https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard",
    licence: "CC BY-SA 3.0",
    terms: "https://creativecommons.org/licenses/by-sa/3.0/",
    changes: "They are recoloured and combined, and what results is under the same licence.",
  },
  icons: {
    work: "Most of the animals, weapons, helmets and masks",
    authors: "Lorc, Delapouite and the other artists of game-icons.net",
    source: "https://game-icons.net/",
    licence: "CC BY 3.0",
    terms: "https://creativecommons.org/licenses/by/3.0/",
    changes: "They are mirrored, outlined and recoloured.",
  },
  characters: {
    work: "The characters on tiles and discs, and in the river",
    authors: "Noto Serif JP, by Google",
    source: "https://fonts.google.com/noto/specimen/Noto+Serif+JP",
    licence: "SIL Open Font License 1.1",
    terms: "https://openfontlicense.org/",
    changes: "They are drawn as outlines.",
  },
};
