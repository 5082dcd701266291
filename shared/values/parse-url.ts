/** `URL.parse`, which Safari has only from version 18. */
export function parseUrl(text: string) {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
