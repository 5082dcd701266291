import { useTranslation } from 'react-i18next';
import { EXTRA_PHOTO_STEP } from '#shared/rules/work/photo-steps.ts';
import type { Stop } from '../outbox/stops.ts';
import { PhotoCapture } from '../parts/photo-capture.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { useFormat } from '../parts/use-format.ts';

export function PhotosScreen({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  return (
    <Sheet title={t('driver.photos.title', { id: stop.id })} subtitle={useFormat().place(stop)}>
      <p>{t('driver.photos.hint')}</p>
      <PhotoCapture stop={stop} step={EXTRA_PHOTO_STEP} photos={stop.photos} />
    </Sheet>
  );
}
