import { useEffect, useEffectEvent, useRef } from 'react';

type Props = { onScan: (text: string) => void; onFailure: () => void };

/** The camera's picture, for as long as it is rendered. */
export function Scanner({ onScan, onFailure }: Props) {
  const video = useRef<HTMLVideoElement>(null);
  const report = useEffectEvent(onScan);
  const fail = useEffectEvent(onFailure);

  useEffect(() => {
    let isOver = false;
    let scanner: { start(): Promise<void>; destroy(): void } | undefined;

    function stop() {
      if (!isOver) scanner?.destroy();
      isOver = true;
    }

    function reportOnce({ data }: { data: string }) {
      if (isOver || !data) return;
      stop();
      report(data);
    }

    async function start() {
      const { default: QrScanner } = await import('qr-scanner');
      if (isOver || !video.current) return;
      scanner = new QrScanner(video.current, reportOnce, { maxScansPerSecond: 8 });
      await scanner.start();
    }

    start().catch(() => isOver || fail());
    return stop;
  }, []);

  return <video ref={video} className="scanner" muted playsInline />;
}
