import type { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso";
import { api } from "../../api/routes";
import { useLoad } from "../../api/useLoad";
import { loadCard } from "../../catalogue/catalogue";
import { Pending } from "../../ui/Pending";
import { useTitle } from "../../ui/useTitle";
import { addressOf, type Draft, drafts, keepDraft, startDraft } from "./drafts";
import { Editor, reveal } from "./editor/Editor";
import { Preview, type Tab } from "./Preview";
import { Problems } from "./Problems";
import starter from "./starter.toml?raw";
import { StudyPanel } from "./study/StudyPanel";
import { SIZES, useStudy } from "./study/useStudy";
import { Toolbar } from "./Toolbar";
import { useCheck } from "./useCheck";
import "./workshop.css";

function Workshop({ initial }: { initial: Draft }) {
  const [draft, setDraft] = useState(initial);
  const editor = useRef<EditorView | null>(null);
  const check = useCheck(draft.text);
  const study = useStudy();
  const [tab, setTab] = useState<Tab>("board");
  const title = check.playable?.board.title;
  const change = (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes }));
  const keptText = useRef(initial.text);
  useLayoutEffect(() => {
    keepDraft(draft, keptText.current);
    keptText.current = draft.text;
  }, [draft]);
  useEffect(() => {
    if (title) change({ title });
  }, [title]);
  useTitle(`${draft.title} in the workshop`);

  function test() {
    if (!study.isRunning) study.start(draft.text, SIZES.quick);
    setTab("test");
    // On a phone it is below the file.
    document.querySelector(".workshop-preview")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="page workshop">
      <Toolbar draft={draft} hasErrors={check.hasErrors} onSaved={(savedAs) => change({ savedAs })} onTest={test} />
      <div class="card workshop-file">
        <Editor
          initial={initial.text}
          checked={check.checked}
          editor={editor}
          onChange={(text) => change({ text, edited: Date.now() })}
        />
        <Problems check={check} onReveal={(problem) => reveal(editor.current, problem)} />
      </div>
      <Preview
        check={check}
        editor={editor}
        tab={tab}
        onTab={setTab}
        test={<StudyPanel study={study} text={draft.text} hasErrors={check.hasErrors} />}
      />
    </div>
  );
}

/** A built-in game starts as a commented copy, and a saved variant as its inventor wrote it. */
async function draftOf(id: string, signal: AbortSignal): Promise<Draft> {
  const { variant, title, isBuiltIn } = await loadCard(id, signal);
  const { text, template } = await api.source({ rules: { variant } }, signal);
  // The editor wraps lines at its own width, so comments are not broken at the file's as well.
  const start = isBuiltIn
    ? { text: template.replaceAll("\n#   ", " ") }
    : { text: text.replace(/\r\n?/g, "\n"), savedAs: variant };
  return startDraft({ ...start, title, edited: 0 });
}

/** Makes a draft of a game, and gives way to the draft's own address. */
function FromGame({ id }: { id: string }) {
  const { route } = useLocation();
  const loaded = useLoad(async (signal) => route(addressOf(await draftOf(id, signal)), true), [id]);
  return <Pending loaded={loaded} what="game" />;
}

export default function WorkshopPage() {
  const { params, query } = useRoute();
  if (params.id) return <FromGame id={params.id} />;
  const all = drafts();
  const draft =
    all.find(({ key }) => key === query.draft) ?? all[0] ?? startDraft({ title: "Workshop", text: starter, edited: 0 });
  return <Workshop key={draft.key} initial={draft} />;
}
