import { hangUp, sockets } from "../../api/routes";
import type { EveningMessage } from "../../api/types";

/** In milliseconds. */
const PAUSE = 2000;

/** Listens to an evening, and comes back by itself. Gives the way to stop. */
export function follow(id: string, hear: (message?: EveningMessage) => void): () => void {
  let socket: WebSocket | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  function stop() {
    clearTimeout(retry);
    hangUp(socket);
  }
  function open() {
    stop();
    socket = sockets.evening(id);
    socket.onmessage = ({ data }) => {
      const message: EveningMessage = JSON.parse(data);
      hear(message);
      if (message.type === "closed") stop();
      if (message.type === "closed" && message.error.code !== "notFound") retry = setTimeout(open, 3 * PAUSE);
    };
    socket.onclose = () => {
      hear();
      retry = setTimeout(open, PAUSE * (0.5 + Math.random()));
    };
  }
  // The connection of a phone that was in a pocket may have died without notice.
  const wake = () => document.hidden || open();
  document.addEventListener("visibilitychange", wake);
  open();
  return () => {
    document.removeEventListener("visibilitychange", wake);
    stop();
  };
}
