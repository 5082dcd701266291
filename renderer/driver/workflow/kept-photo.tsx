import { useTranslation } from 'react-i18next';
import type { PhotoStep } from '#shared/rules/work/photo-steps.ts';
import type { Stop } from '../outbox/stops.ts';
import { Camera } from '../parts/camera.tsx';
import { photosFor } from '../parts/photo-capture.tsx';
import { PhotoPreview, RemoveButton } from '../parts/photo-grid.tsx';

type Props = { stop: Stop; step: PhotoStep; onTaken: (problems: string[]) => void };

/** The step that the screen has just left: proof that its photo was kept, and the way to add one or take it back. */
export function KeptPhoto({ stop, step, onTaken }: Props) {
  const { t } = useTranslation();
  const photos = photosFor(stop, step);
  const last = photos.at(-1);
  if (!last) return null;

  return (
    <div className="notice kept-photo" data-tone="success" role="group">
      <p>
        <strong>{t('driver.photos.kept', { count: photos.length })}</strong>
        <small>{t(`common.photoSteps.${step}`)}</small>
      </p>
      <PhotoPreview key={last.id} photo={last} />
      <Camera stop={stop} step={step} look="another" onTaken={onTaken} />
      <RemoveButton stop={stop} photo={last} />
    </div>
  );
}
