import { useEffect, useState } from "preact/hooks";
import { rememberGame, secretsOf } from "../../storage/ownGames";

/** Moves an invitation's secret from the address into storage, so that the address is safe to show or pass on. */
function collect(id: string): string[] {
  const secret = location.hash.slice(1);
  if (secret || secretsOf(id).length > 0) rememberGame(id, secret ? [secret] : []);
  if (secret) history.replaceState(history.state, "", location.pathname + location.search);
  return secretsOf(id);
}

/** The secrets that this browser has for a game. */
export function useSecrets(id: string): string[] {
  const [secrets, setSecrets] = useState(() => collect(id));
  useEffect(() => {
    // An invitation pasted into a tab that is watching the game loads no new page.
    const onHashChange = () => setSecrets(collect(id));
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  }, [id]);
  return secrets;
}
