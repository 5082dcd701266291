export const isInstalled = () => matchMedia('(display-mode: standalone)').matches;

/** An iPad says that it is a Mac. */
export const platform = /iPhone|iPad|Macintosh/.test(navigator.userAgent) ? 'iphone' : 'android';
