/** An installed app on an iPhone can fail the media query (WebKit bug 264218), and has a flag of its own. */
export const isInstalled = () =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

/** An iPad says that it is a Mac. */
export const platform = /iPhone|iPad|Macintosh/.test(navigator.userAgent) ? 'iphone' : 'android';
