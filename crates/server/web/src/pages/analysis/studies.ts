import { api } from "../../api/routes";
import type { Board, RulesRef, Variation } from "../../api/types";
import defaults from "../../catalogue/defaults.json";
import { storedList } from "../../storage/stored";
import { namesAt } from "../game/seating";
import { childFor, makeMainLine, movesTo, type Node, nodeAfter, treeOf, variationOf } from "./tree";

/** What an analysis is of. */
export interface Subject {
  rules: RulesRef;
  /** By default the game's start. */
  fen?: string;
  tags?: [string, string][];
  main?: Variation;
}

/** An analysis as the browser keeps it, under the query of its address. */
interface Kept extends Subject {
  query: string;
  /** The moves to the position that was shown. */
  path?: string[];
}

/** An analysis that is open. */
export interface Study {
  query: string;
  rules: RulesRef;
  fen: string;
  tags: [string, string][];
  board: Board;
  root: Node;
  /** The position to show first. */
  opening: Node;
}

const MOST_KEPT = 20;
/** The rest of the browser's storage is for seats and drafts, which matter more. */
const MOST_CHARACTERS = 1_000_000;
const NO_MOVES: Variation = { comments: [], plies: [] };

function isKept(value: Partial<Kept> | null): boolean {
  return typeof value?.query === "string" && typeof value.rules === "object";
}

const shelf = storedList<Kept>("studies", isKept);

function shelve(kept: Kept): void {
  const all = [kept, ...shelf.get().filter(({ query }) => query !== kept.query)].slice(0, MOST_KEPT);
  while (all.length > 1 && JSON.stringify(all).length > MOST_CHARACTERS) all.pop();
  shelf.set(all);
}

export function keepStudy({ query, rules, fen, tags, root }: Study, current: Node): void {
  shelve({ query, rules, fen, tags, main: variationOf(root), path: movesTo(current) });
}

/** Gives a subject an address of its own, so that the analysis before it is still there to go back to. */
export function addressOfNew(subject: Subject): string {
  const query = `study=${Date.now().toString(36)}`;
  shelve({ ...subject, query });
  return `/analysis?${query}`;
}

async function open({ query, rules, fen, tags = [], main = NO_MOVES, path = [] }: Kept, signal: AbortSignal) {
  const seed = Math.floor(Math.random() * 2 ** 31);
  const { board, startFen } = await api.position({ rules, fen, seed, board: true }, signal);
  if (!board) throw new Error("The server sent no board.");
  const root = treeOf(main);
  return { query, rules, fen: startFen, tags, board, root, opening: nodeAfter(root, path) };
}

/** The game as it now stands is the main line; earlier analysis of it stays as variations. */
async function openGame(id: string, ply: string | undefined, signal: AbortSignal): Promise<Study> {
  const { board, state, plies, variant, startFen } = await api.game(id, signal);
  const query = `game=${id}`;
  const kept = shelf.get().find((other) => other.query === query);
  const root = treeOf(kept?.main ?? NO_MOVES);
  makeMainLine(plies.reduce(childFor, root));
  const moves = plies.map(({ text }) => text);
  const path = ply === undefined ? (kept?.path ?? moves) : moves.slice(0, Number(ply));
  const tags = board.seats.map(({ name }, seat): [string, string] => [name, namesAt(state, seat)]);
  if (state.view.outcome) tags.push(["Result", state.view.outcome.result]);
  const rules = variant ? { variant } : { game: id };
  return { query, rules, fen: startFen, tags, board, root, opening: nodeAfter(root, path) };
}

/** Opens what an address asks for. One that asks for nothing gets the latest analysis. */
export function loadStudy(asked: Record<string, string>, signal: AbortSignal): Promise<Study> {
  const { game, ply, study, variant = defaults.variant, fen } = asked;
  if (game) return openGame(game, ply, signal);
  const all = shelf.get();
  if (!study && !asked.variant && !fen && all[0]) {
    // The server may no longer have its game, which must not lock the page.
    return open(all[0], signal).catch(() => loadStudy({ variant }, signal));
  }
  const query = new URLSearchParams(study ? { study } : fen ? { variant, fen } : { variant }).toString();
  const kept = all.find((other) => other.query === query);
  if (study && !kept) return Promise.reject(new Error("This browser does not have that analysis."));
  return open(kept ?? { query, rules: { variant }, fen }, signal);
}
