const LIMIT_MS = 30_000;
const FRESH_MS = 15_000;

/** `latitude,longitude`, or null when the phone refuses or does not answer within the limit. */
export function findLocation() {
  return new Promise<string | null>((resolve) => {
    if (!navigator.geolocation) return resolve(null);
    // The browser's own time-out does not run while its permission question goes unanswered.
    setTimeout(resolve, LIMIT_MS, null);
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(`${coords.latitude.toFixed(6)},${coords.longitude.toFixed(6)}`),
      () => resolve(null),
      { enableHighAccuracy: true, timeout: LIMIT_MS, maximumAge: FRESH_MS },
    );
  });
}
