const externalProtocols = ['https:', 'tel:', 'sms:', 'mailto:'];

/** Where a link may open. Any other protocol could start a program on this PC. */
export function linkTarget(link: string, appOrigin: string): 'app' | 'outside' | 'nowhere' {
  const url = URL.parse(link);
  if (!url) return 'nowhere';
  if (url.origin === appOrigin) return 'app';
  return externalProtocols.includes(url.protocol) ? 'outside' : 'nowhere';
}
