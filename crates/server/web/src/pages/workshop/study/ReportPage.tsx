import { useLayoutEffect, useRef } from "preact/hooks";

const STYLE = /<style>([^<]*)<\/style>/;
/** On top of the page's own style, to make it a part of this one. */
const FITTING = ".verdict { margin-top: 0; font-size: 1.05rem } section { padding: 0.75rem }";

/**
 * Shows the lab's self-contained page. The content security policy forbids its inline style, so that becomes a
 * constructed sheet, in a shadow root that keeps it off the app. Its colours come from `study.css`.
 */
export function ReportPage({ html }: { html: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync((html.match(STYLE)?.[1] ?? "") + FITTING);
    const page = new DOMParser().parseFromString(html.replace(STYLE, ""), "text/html");
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(...page.querySelectorAll("main > :not(h1)"));
  }, [html]);
  return <div ref={host} class="study-report" />;
}
