// Opening a socket: on the sockets' own port, which holds a larger crowd, or else beside the pages.

import { askServer, reportFailure } from "./blockade.js";

/** A port that a firewall drops never fails, so after this long the pages' port is tried as well. */
const HEAD_START_MS = 250;
/** Firefox opens one socket to a host at a time, so the first is given up after this long and two round trips. */
const PATIENCE_MS = 300;
const MOST_EXTRA_MS = 3000;

/** This page has reached the sockets' own port before. */
let hasReached = false;

/** @param {WebSocket} socket */
export function discard(socket) {
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close(1000);
}

/**
 * Calls `opened` or `failed`, once. Nothing is sent on the sockets' own port before it has proved to be this server's.
 * @param {object} attempt
 * @param {boolean} attempt.tryOwnPort
 * @param {(socket: WebSocket) => void} attempt.opened
 * @param {(code: number) => void} attempt.failed
 * @returns {() => void} gives the attempt up
 */
export function dialServer({ tryOwnPort, opened, failed }) {
  /** @type {WebSocket | undefined} */
  let own;
  /** @type {WebSocket | undefined} */
  let beside;
  /** @type {number[]} */
  const timers = [];
  let isOver = false;

  /** @param {WebSocket} [winner] */
  function end(winner) {
    if (isOver) return;
    isOver = true;
    timers.forEach(clearTimeout);
    for (const socket of [own, beside]) if (socket && socket !== winner) discard(socket);
    if (winner && winner === own) hasReached = true;
    if (winner) opened(winner);
  }

  function address(port = location.port) {
    return Object.assign(new URL("ws", location.href), { port }).href.replace(/^http/, "ws");
  }

  function dialBesidePages() {
    if (beside) return;
    beside = new WebSocket(address());
    beside.onopen = () => {
      if (own) reportFailure("port");
      end(beside);
    };
    beside.onclose = ({ code }) => {
      end();
      failed(code);
    };
  }

  async function dialOwnPort() {
    const askedAt = performance.now();
    const offer = await askServer();
    const tripMs = performance.now() - askedAt;
    if (isOver) return;
    // A page that came by another port is behind a proxy or a tunnel, and must not go round it.
    if (!offer?.port || offer.pagesPort !== Number(location.port || 80)) return dialBesidePages();
    const socket = (own = new WebSocket(address(String(offer.port)), offer.challenge));
    function giveUp() {
      discard(socket);
      dialBesidePages();
    }
    socket.onmessage = ({ data }) => (data === JSON.stringify({ proof: offer.proof }) ? end(socket) : giveUp());
    socket.onclose = giveUp;
    // When a whole room comes back at once the server is slow, and moving to the pages' port would make it slower.
    const extraMs = hasReached ? Math.min(MOST_EXTRA_MS, 10 * tripMs) : 0;
    timers.push(setTimeout(dialBesidePages, HEAD_START_MS + extraMs));
    timers.push(setTimeout(giveUp, PATIENCE_MS + 2 * tripMs + extraMs));
  }

  // The sockets' own port speaks no TLS.
  if (tryOwnPort && location.protocol === "http:") void dialOwnPort();
  else dialBesidePages();
  return () => end();
}
