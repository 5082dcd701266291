/** IndexedDB fails with a DOMException. Anything else is a fault in the app, which freeing space would not cure. */
export function causeOf(error: unknown) {
  if (error instanceof DOMException) return 'storageFailed';
  console.error(error);
  return 'appFailed';
}
