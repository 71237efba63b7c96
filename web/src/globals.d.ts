interface Window {
  /** Today's kept replies and the records that their stamps name, by prefix. Null if they could not be read. */
  textsAtLaunch?: Promise<Record<string, string[]> | null>;
  /** The translations of boot.js's messages, by their English. */
  bootWords?: Record<string, string>;
}
