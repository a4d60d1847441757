import { useEffect, useRef, useState } from "preact/hooks";
import { hangUp, sockets } from "../../../api/routes";
import type { StudyCommand, StudyMessage, StudyReport } from "../../../api/types";

/** One test of a file. It is running until it has a report or an error. */
export interface Run {
  text: string;
  played: number;
  planned: number;
  isStopping?: boolean;
  report?: StudyReport;
  error?: string;
}

export const SIZES = { quick: 300, thorough: 1200 };

/** A study on the server, which ends when the page is left. */
export function useStudy() {
  const [run, setRun] = useState<Run>();
  const socket = useRef<WebSocket | undefined>(undefined);
  const update = (changes: Partial<Run>) => setRun((old) => old && { ...old, ...changes });
  const send = (command: StudyCommand) => socket.current?.send(JSON.stringify(command));
  useEffect(() => () => hangUp(socket.current), []);

  function start(text: string, games: number) {
    hangUp(socket.current);
    const line = sockets.study();
    socket.current = line;
    setRun({ text, played: 0, planned: games });
    line.onopen = () => send({ type: "start", study: { rules: { text }, games } });
    line.onclose = () => update({ error: "The connection to the server was lost." });
    line.onmessage = ({ data }) => {
      const message: StudyMessage = JSON.parse(data);
      if (message.type === "progress") return update({ played: message.played, planned: message.planned });
      update(message.type === "report" ? { report: message.report } : { error: message.error.message });
      hangUp(line);
    };
  }

  function stop() {
    if (socket.current?.readyState === WebSocket.OPEN) {
      send({ type: "stop" });
      update({ isStopping: true });
    } else {
      hangUp(socket.current);
      setRun(undefined);
    }
  }

  return { run, isRunning: run !== undefined && !run.report && run.error === undefined, start, stop };
}

export type Studying = ReturnType<typeof useStudy>;
