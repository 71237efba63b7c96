interface Window {
  /** Today's kept replies and the records that their stamps name, by prefix. Null if they could not be read. */
  textsAtLaunch?: Promise<Record<string, string[]> | null>;
  /** The shell's messages in the language of the launch, on their way. English has none. */
  wordsAtLaunch?: Promise<Response | undefined>;
  applyLanguage(chosen: string | null): Window["wordsAtLaunch"];
}
