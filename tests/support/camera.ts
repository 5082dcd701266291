// A phone's camera, for browser tests.
import { renderSVG } from 'uqr';

/** Gives the page a camera that sees this picture, until another is held up. With `hasTorch`, `window.isLit` follows it. */
export function holdUpToCamera(phone, picture, { type = 'image/png', hasTorch = false } = {}) {
  return phone.evaluate(
    async ([src, withTorch]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const isFirst = !window.heldUp;
      window.heldUp = image;
      if (!isFirst) return;

      const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 640 });
      setInterval(() => canvas.getContext('2d').drawImage(window.heldUp, 130, 130, 380, 380), 100);
      navigator.mediaDevices.getUserMedia = async () => {
        window.camera = canvas.captureStream();
        const [track] = window.camera.getVideoTracks();
        window.isLit = false;
        if (withTorch) {
          track.getSettings = () => ({ torch: window.isLit });
          track.applyConstraints = async ({ advanced }) => void (window.isLit = advanced[0].torch);
        }
        return window.camera;
      };
    },
    [`data:${type};base64,${picture.toString('base64')}`, hasTorch],
  );
}

export function holdUpCode(phone, text, options = {}) {
  const svg = renderSVG(text, { border: 4 }).replace(
    '<svg ',
    '<svg width="380" height="380" shape-rendering="crispEdges" ',
  );
  return holdUpToCamera(phone, Buffer.from(svg), { type: 'image/svg+xml', ...options });
}
