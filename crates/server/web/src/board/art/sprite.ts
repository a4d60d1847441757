import { definitions } from "virtual:art";

let installed = false;

/** Puts the art into the page, once, for `<use>` elements to refer to. */
export function installSprite(): void {
  if (installed) return;
  installed = true;
  const glow =
    '<radialGradient id="check-glow"><stop stop-color="#f00"/><stop offset=".3" stop-color="#e70000"/>' +
    '<stop offset="1" stop-color="#a00000" stop-opacity="0"/></radialGradient>';
  // This markup is made by the build. No text from a user or the server gets here.
  const sprite = `<svg class="visually-hidden sprite" aria-hidden="true"><defs>${glow}${definitions}</defs></svg>`;
  document.body.insertAdjacentHTML("afterbegin", sprite);
}
