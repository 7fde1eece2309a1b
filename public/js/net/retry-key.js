/** Names a call, so that the server applies it once however often it is sent. Plain http has no `randomUUID`. */
export const retryKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
