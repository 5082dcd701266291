import { join } from 'node:path';
import { app, nativeImage } from 'electron';

export function appIcon(sizePx: number) {
  const icon = nativeImage.createFromPath(join(app.getAppPath(), 'build/icons/icon.png'));
  return icon.resize({ width: sizePx, height: sizePx });
}
