import { IconCloudUpload } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Stop, StopPhoto } from '../outbox/stops.ts';
import { uploadPhotosNow } from '../state/actions.ts';
import { ActionButton } from './action-button.tsx';
import { Camera } from './camera.tsx';
import { Problem } from './fields.tsx';
import { PhotoGrid } from './photo-grid.tsx';

export const photosFor = (stop: Stop, step: string) => stop.photos.filter((photo) => photo.step === step);

type Props = { stop: Stop; step: string; photos?: StopPhoto[] };

export function PhotoCapture({ stop, step, photos = photosFor(stop, step) }: Props) {
  const { t } = useTranslation();
  const [problems, setProblems] = useState<string[]>([]);
  const uploadedCount = photos.filter((photo) => photo.isUploaded).length;
  const waitingCount = photos.length - uploadedCount;
  const counts = [
    waitingCount > 0 && t('driver.photos.waitingCount', { count: waitingCount }),
    uploadedCount > 0 && t('driver.photos.uploadedCount', { count: uploadedCount }),
  ];

  return (
    <div className="stack">
      <Camera stop={stop} step={step} look={photos.length === 0 ? 'primary' : 'plain'} onProblems={setProblems} />
      {[...new Set(problems)].map((problem) => (
        <Problem key={problem} text={problem} />
      ))}
      <PhotoGrid stop={stop} photos={photos} />
      <div className="spread">
        <p className="muted">{counts.filter(Boolean).join(' · ') || t('driver.photos.none')}</p>
        <ActionButton className="button" disabled={waitingCount === 0} onPress={() => uploadPhotosNow(stop)}>
          <IconCloudUpload />
          {t('driver.photos.upload')}
        </ActionButton>
      </div>
    </div>
  );
}
