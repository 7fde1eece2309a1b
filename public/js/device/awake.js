// Keeps the screen from dimming while people watch it without touching it.

import { audioSession } from "./audio-session.js";
import { onGesture } from "./gestures.js";

/** How long a phone stays awake after a touch, so that a forgotten one does not run flat. */
export const PHONE_AWAKE_MS = 15 * 60_000;
const FRAME_MS = 500;

/** @typedef {{hold(): Promise<unknown>, release(): unknown}} Keeper */

/** The proper way, which exists only on https and localhost, and in Safari from 16.4. @returns {Keeper} */
function wakeLock() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;
  return {
    async hold() {
      if (asking || lock?.released === false) return;
      asking = true;
      lock = await navigator.wakeLock.request("screen").finally(() => (asking = false));
    },
    release: () => lock?.release(),
  };
}

/**
 * WebKit heeds a video only if it has sound. Silence will do, but only where it can be told to leave other music on.
 * @param {MediaStream} stream
 */
function addSilence(stream) {
  const session = audioSession();
  if (!session) return null;
  if (session.type === "auto") session.type = "ambient";
  const audio = new AudioContext();
  const [source, sink] = [new ConstantSourceNode(audio, { offset: 0 }), audio.createMediaStreamDestination()];
  source.connect(sink);
  source.start();
  stream.addTrack(sink.stream.getAudioTracks()[0]);
  return audio;
}

/**
 * Browsers keep the screen on for a live video, as they must in a call. This one is a stream of clear pixels.
 * @returns {Keeper}
 */
function liveVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const g = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const stream = canvas.captureStream();
  const silence = addSilence(stream);
  const video = Object.assign(document.createElement("video"), { id: "awake", muted: !silence, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  document.body.prepend(video);

  /** A stream has a frame only when its canvas is drawn on. */
  function sendFrame() {
    g.fillRect(0, 0, canvas.width, canvas.height);
    g.clearRect(0, 0, canvas.width, canvas.height);
  }
  setInterval(() => video.paused || sendFrame(), FRAME_MS);

  return {
    async hold() {
      if (video.paused) {
        video.srcObject = stream; // afresh, since WebKit pays no heed to one that only resumes
        sendFrame();
      }
      await Promise.all([silence?.resume(), video.play()]);
    },
    release() {
      video.pause();
      silence?.suspend();
    },
  };
}

/**
 * Call once. Safari grants either way only on a gesture, and every browser ends it when the page is hidden.
 * @param {number} [forMs] after the last gesture, or else for good
 */
export function stayAwake(forMs) {
  const keeper = "wakeLock" in navigator ? wakeLock() : liveVideo();
  let timer = 0;

  function renew() {
    if (document.hidden) return;
    keeper.hold().catch(() => {}); // the next gesture asks again
    clearTimeout(timer);
    if (forMs) timer = setTimeout(keeper.release, forMs);
  }

  onGesture(renew);
  document.addEventListener("visibilitychange", renew);
  renew();
}
