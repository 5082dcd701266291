export const TIMEOUT_MS = 5000;
export const MAX_SUGGESTIONS = 5;

/** With no `baseUrl`, the provider's public one is used. */
export type PlacesAccount = { baseUrl: string | null; apiKey: string | null; stopping: AbortSignal };
