import type { AnnotatedPly, ExportedPly, Ply, Score, Variation } from "../../api/types";

/** A position in a tree of moves. Its first child continues its line, and the others are variations. */
export interface Node {
  parent?: Node;
  /** The move that led here. Only the root has none. */
  ply?: Ply;
  children: Node[];
  comment: string;
  nags: number[];
  /** The engine's quick opinion, for the graph. */
  score?: Score;
}

/** The node after a move, which is added unless the tree has it already. */
export function childFor(parent: Node, { text, san, words, number, army }: Ply): Node {
  let child = parent.children.find(({ ply }) => ply?.text === text);
  if (!child) {
    child = { parent, ply: { text, san, words, number, army }, children: [], comment: "", nags: [] };
    parent.children.push(child);
  }
  return child;
}

/** `first` and all that follows it without branching off. */
export function lineFrom(first: Node): Node[] {
  const line = [];
  for (let node: Node | undefined = first; node; node = node.children[0]) line.push(node);
  return line;
}

/** The nodes that lead to this one, itself included, but not the root. */
function pathTo(last: Node): Node[] {
  const path = [];
  for (let node = last; node.parent; node = node.parent) path.push(node);
  return path.reverse();
}

export function movesTo(node: Node): string[] {
  return pathTo(node).map(({ ply }) => ply?.text ?? "");
}

/** The node that these moves lead to, or the last that they reach. */
export function nodeAfter(root: Node, moves: string[]): Node {
  let node = root;
  for (const move of moves) {
    const child = node.children.find(({ ply }) => ply?.text === move);
    if (!child) break;
    node = child;
  }
  return node;
}

/** The moves that could have been played instead. They are listed after the main one only. */
export function alternativesTo(node: Node): Node[] {
  return node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
}

export function isOnMainLine(node: Node): boolean {
  return pathTo(node).every((step) => step.parent?.children[0] === step);
}

export function makeMainLine(node: Node): void {
  for (const step of pathTo(node)) {
    if (step.parent) step.parent.children = [step, ...step.parent.children.filter((other) => other !== step)];
  }
}

export function remove(node: Node): void {
  if (node.parent) node.parent.children = node.parent.children.filter((other) => other !== node);
}

function graft(start: Node, plies: AnnotatedPly[], preface: string[]): void {
  let node = start;
  for (const ply of plies) {
    const child = childFor(node, ply);
    child.comment ||= [...(node === start ? preface : []), ...ply.comments].join(" ").trim();
    if (ply.nags.length > 0) child.nags = ply.nags;
    for (const variation of ply.variations) graft(node, variation.plies, variation.comments);
    node = child;
  }
}

export function treeOf(main: Variation): Node {
  const root = { children: [], comment: main.comments.join(" ").trim(), nags: [] };
  graft(root, main.plies, []);
  return root;
}

function pliesFrom(first: Node | undefined): AnnotatedPly[] {
  return (first ? lineFrom(first) : []).flatMap((node) => {
    const variations = alternativesTo(node).map((other) => ({ comments: [], plies: pliesFrom(other) }));
    return node.ply ? { ...node.ply, comments: node.comment ? [node.comment] : [], nags: node.nags, variations } : [];
  });
}

/** The inverse of `treeOf`. */
export function variationOf(root: Node): Variation {
  return { comments: root.comment ? [root.comment] : [], plies: pliesFrom(root.children[0]) };
}

/** A comment before the first move goes with that move. */
export function exported(variation: Variation): ExportedPly[] {
  return variation.plies.map(({ text, comments, nags, variations }, index) => ({
    text,
    comments: index === 0 ? [...variation.comments, ...comments] : comments,
    nags,
    variations: variations.map(exported),
  }));
}
