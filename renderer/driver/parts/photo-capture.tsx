import { IconCloudUpload } from '@tabler/icons-react';
import type { TFunction } from 'i18next';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Stop, StopPhoto } from '../outbox/stops.ts';
import { uploadPhotosNow } from '../state/actions.ts';
import { ActionButton } from './action-button.tsx';
import { Camera } from './camera.tsx';
import { Problems } from './fields.tsx';
import { PhotoGrid } from './photo-grid.tsx';

export const photosFor = (stop: Stop, step: string) => stop.photos.filter((photo) => photo.step === step);

function photoCounts(photos: StopPhoto[], t: TFunction) {
  const uploadedCount = photos.filter((photo) => photo.isUploaded).length;
  const waitingCount = photos.length - uploadedCount;
  const counts = [
    waitingCount > 0 && t('driver.photos.waitingCount', { count: waitingCount }),
    uploadedCount > 0 && t('driver.photos.uploadedCount', { count: uploadedCount }),
  ];
  return counts.filter(Boolean).join(' · ') || t('driver.photos.none');
}

export function TakenPhotos({ stop, photos }: { stop: Stop; photos: StopPhoto[] }) {
  const { t } = useTranslation();
  const isAllSent = photos.every((photo) => photo.isUploaded);
  return (
    <>
      <PhotoGrid stop={stop} photos={photos} />
      <div className="spread">
        <p className="muted">{photoCounts(photos, t)}</p>
        <ActionButton className="button" disabled={isAllSent} onPress={() => uploadPhotosNow(stop)}>
          <IconCloudUpload />
          {t('driver.photos.upload')}
        </ActionButton>
      </div>
    </>
  );
}

type Props = { stop: Stop; step: string; photos?: StopPhoto[] };

export function PhotoCapture({ stop, step, photos = photosFor(stop, step) }: Props) {
  const [problems, setProblems] = useState<string[]>([]);
  return (
    <div className="stack">
      <Camera stop={stop} step={step} look={photos.length === 0 ? 'primary' : 'plain'} onTaken={setProblems} />
      <Problems texts={problems} />
      <TakenPhotos stop={stop} photos={photos} />
    </div>
  );
}
