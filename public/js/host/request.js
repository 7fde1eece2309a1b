/** @import {Credentials} from "../panel/access/sign-in.js" */
/** @typedef {(path: string, init?: RequestInit) => Promise<Response>} HostRequest */

/** `fetch`, as the host. A plain link or picture could not carry the secret in a header. @param {Credentials} credentials @returns {HostRequest} */
export const requestAs = (credentials) => (path, init) => {
  const { moderatorSecret, moderatorPass = "" } = credentials;
  return fetch(path, { ...init, headers: { Authorization: `Bearer ${moderatorSecret}`, "X-Moderator-Pass": moderatorPass } });
};
