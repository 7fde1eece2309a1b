import { PHONE_AWAKE_MS, stayAwake } from "./awake.js";
import { followKeyboard } from "./keyboard.js";

/** What the guest's page does for a phone. */
export function suitHandheld() {
  stayAwake(PHONE_AWAKE_MS);
  followKeyboard();
}
