import { get, post } from "./http";
import type * as Wire from "./types";

const ROOT = "/api/v1";

function route<Question, Answer>(path: string) {
  return (question: Question, signal?: AbortSignal) => post<Answer, Question>(ROOT + path, question, signal);
}

/** The server's routes, each with the types of its question and answer. */
export const api = {
  catalogue: () => get<Wire.Catalogue>(`${ROOT}/catalogue`),
  card: (id: string, signal?: AbortSignal) => get<Wire.Card>(`${ROOT}/variants/${encodeURIComponent(id)}`, signal),
  game: (id: string, signal?: AbortSignal) => get<Wire.Game>(`${ROOT}/games/${encodeURIComponent(id)}`, signal),
  keys: () => get<Wire.FileKey[]>(`${ROOT}/keys`),
  rules: route<Wire.RulesRequest, Wire.RulesPage>("/rules"),
  position: route<Wire.PositionRequest, Wire.PositionReply>("/position"),
  setup: route<Wire.SetupRequest, Wire.PositionReply>("/setup"),
  analyse: route<Wire.AnalysisRequest, Wire.Analysis>("/analyse"),
  evaluate: route<Wire.EvaluationRequest, Wire.Evaluation[]>("/evaluate"),
  importPgn: route<Wire.ImportRequest, Wire.Import>("/import"),
  exportPgn: route<Wire.ExportRequest, Wire.SourceText>("/export"),
  source: route<Wire.RulesRequest, Wire.Source>("/source"),
  check: route<Wire.CheckRequest, Wire.Check>("/check"),
  convert: route<Wire.SourceText, Wire.Conversion>("/convert"),
  saveVariant: route<Wire.SourceText, Wire.SavedVariant>("/variants"),
  createGame: route<Wire.NewGame, Wire.CreatedGame>("/games"),
  summaries: route<Wire.SummariesRequest, Wire.Summary[]>("/summaries"),
};

export function variantFileAddress(id: string): string {
  return `${ROOT}/variants/${encodeURIComponent(id)}/file`;
}
