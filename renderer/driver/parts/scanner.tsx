import { IconBulb } from '@tabler/icons-react';
import type QrScanner from 'qr-scanner';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

/** A code is reported again only after it has been out of sight for this long. */
const FORGET_MS = 2000;

type Props = { onScan: (text: string) => void; onFailure: () => void };

/** The camera's picture, for as long as it is rendered. */
export function Scanner({ onScan, onFailure }: Props) {
  const { t } = useTranslation();
  const video = useRef<HTMLVideoElement>(null);
  const [withTorch, setWithTorch] = useState<QrScanner>();
  const [isLit, setIsLit] = useState(false);
  const report = useEffectEvent(onScan);
  const fail = useEffectEvent(onFailure);

  useEffect(() => {
    const lastSeenMs = new Map<string, number>();
    let isOver = false;
    let scanner: QrScanner | undefined;

    function reportIfNew({ data }: { data: string }) {
      const isNew = performance.now() - (lastSeenMs.get(data) ?? -Infinity) > FORGET_MS;
      lastSeenMs.set(data, performance.now());
      if (data && isNew && !isOver) report(data);
    }

    async function start() {
      const { default: Reader } = await import('qr-scanner');
      if (isOver || !video.current) return;
      scanner = new Reader(video.current, reportIfNew, { maxScansPerSecond: 8 });
      await scanner.start();
      if (await scanner.hasFlash()) setWithTorch(scanner);
    }

    start().catch(() => isOver || fail());
    return () => {
      isOver = true;
      scanner?.destroy();
    };
  }, []);

  async function toggleTorch(scanner: QrScanner) {
    await scanner.toggleFlash().catch(() => setWithTorch(undefined));
    setIsLit(scanner.isFlashOn());
  }

  return (
    <div className="scanner">
      <video ref={video} muted playsInline />
      {withTorch && (
        <button
          type="button"
          className="button square"
          aria-label={t('driverBoxes.torch')}
          aria-pressed={isLit}
          onClick={() => void toggleTorch(withTorch)}
        >
          <IconBulb />
        </button>
      )}
    </div>
  );
}
