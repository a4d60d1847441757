import { api } from "../../api/routes";
import type { NewGame } from "../../api/types";
import { rememberGame } from "../../storage/ownGames";

/** Starts a game as one's own, and gives the address of its page. */
export async function startGame(terms: NewGame): Promise<string> {
  const { id, secret } = await api.createGame(terms);
  rememberGame(id, [secret]);
  return `/game/${id}`;
}
