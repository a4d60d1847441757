import { api } from "../api/routes";
import type { Card, Catalogue, RulesRef } from "../api/types";

let cached: Catalogue | undefined;

/** The built-in games and options, which do not change while the page is open. */
export async function loadCatalogue(): Promise<Catalogue> {
  cached ??= await api.catalogue();
  return cached;
}

/** A built-in game, a preset or a saved variant. */
export async function loadCard(id: string, signal?: AbortSignal): Promise<Card> {
  return cached?.cards.find((card) => card.id === id) ?? api.card(id, signal);
}

/** The id under which these rules can be linked to. Those that have none are saved first. */
export async function variantIdOf(rules: RulesRef): Promise<string> {
  if ("variant" in rules) return rules.variant;
  const { text } = "text" in rules ? rules : await api.source({ rules });
  return (await api.saveVariant({ text })).id;
}
