/** More than any secret has. A longer one would be stored, and then spoil every request that carried it. */
const MOST_CHARACTERS = 64;

/** Takes a link's secret out of the address, so that the address is safe to show or pass on. It may be empty. */
export function takeLinkSecret(): string {
  const secret = location.hash.slice(1, 1 + MOST_CHARACTERS);
  if (secret) history.replaceState(history.state, "", location.pathname + location.search);
  return secret;
}
