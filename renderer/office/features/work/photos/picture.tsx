import { IconBrandGoogleDrive, IconPhotoOff } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './photos.module.css';

type PictureProps = { source: string; alt: string; isInDrive: boolean; onFail?: () => void };

export function Picture({ source, alt, isInDrive, onFail }: PictureProps) {
  const { t } = useTranslation();
  const [failedSource, setFailedSource] = useState<string | null>(null);

  function fail() {
    setFailedSource(source);
    onFail?.();
  }

  if (failedSource === source) {
    return (
      <span className={`${classes.picture} ${classes.placeholder}`}>
        {isInDrive ? <IconBrandGoogleDrive /> : <IconPhotoOff />}
        {t(isInDrive ? 'photos.clickForDrive' : 'photos.unavailable')}
      </span>
    );
  }
  return <img className={classes.picture} src={source} alt={alt} loading="lazy" onError={fail} />;
}
