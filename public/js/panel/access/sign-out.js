// Signing out on one page signs out /rooms and every room's panel too, since they all share this browser's storage.

/** The host's links of rooms that were made here with no secret. The server gives those only once. */
const MADE_ROOMS = /^hellowin:(.*\/)?madeRooms$/;
/** Secrets, and what a host has typed, which holds answers. The list of gifts stays, so that they can be taken back. */
const HOSTS_OWN = /^hellowin:(.*\/)?(moderator|roomsSecret|madeRooms|panel\.(?!grants))[^/]*$/;

/** @param {RegExp} pattern */
function storedKeys(pattern) {
  try {
    return Object.keys(localStorage).filter((key) => pattern.test(key));
  } catch {
    return []; // this browser allows no storage, so the reload forgets everything
  }
}

/** @param {() => boolean | Promise<boolean>} mayForgetRooms asks the user */
export async function signOut(mayForgetRooms) {
  if (storedKeys(MADE_ROOMS).length && !(await mayForgetRooms())) return;
  for (const key of storedKeys(HOSTS_OWN)) localStorage.removeItem(key);
  location.reload();
}

/**
 * Sign in and out with this browser's other tabs, also when this one wakes or Back brings it out of the cache.
 * @param {() => boolean} isOutOfStep whether the stored secret differs from the one that this page uses
 */
export function followOtherTabs(isOutOfStep) {
  const follow = () => isOutOfStep() && location.reload();
  for (const name of ["storage", "pageshow", "visibilitychange"]) addEventListener(name, follow);
}
