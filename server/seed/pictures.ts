import { Transformer } from '@napi-rs/image';
import type { PhotoStep } from '#shared/rules/work/photo-steps.ts';
import type { DataFolder } from '../data-folder.ts';
import { storeFile } from '../files/store.ts';

const frame = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="900" viewBox="0 0 400 300" font-family="Arial, Liberation Sans, DejaVu Sans">
    ${content}<text x="390" y="292" font-size="9" fill="#fff" text-anchor="end">MADE-UP PICTURE</text></svg>`;

const outdoors = (content: string) =>
  frame(`<rect width="400" height="300" fill="#bfdcf2"/><circle cx="340" cy="50" r="22" fill="#fff3c4"/>
    <path d="M20 190V110L90 65l70 45v80z" fill="#efe3cf"/><path d="M10 114L90 58l80 56" fill="none" stroke="#8a5a44" stroke-width="10"/>
    <rect x="72" y="135" width="36" height="55" fill="#8a5a44"/><circle cx="310" cy="140" r="48" fill="#6f9b62"/>
    <rect y="185" width="400" height="115" fill="#8c9198"/>${content}`);

const debris = '<path d="M130 172l25-32 30 14 28-26 34 24 36-18 42 38z" fill="#a98155"/>';
const box = (colour: string) =>
  `<path d="M110 170h235l-12 78H122z" fill="${colour}"/><rect x="105" y="164" width="245" height="9" fill="#26323a"/>
    ${[150, 190, 230, 270, 310].map((left) => `<rect x="${left}" y="173" width="5" height="75" fill="#0003"/>`).join('')}`;
const truck = `<rect x="70" y="215" width="270" height="16" fill="#26323a"/><path d="M265 218v-75h50l28 38v37z" fill="#e9edf0"/>
  <path d="M278 153h32l20 28h-52z" fill="#6aa3c9"/><path d="M75 208l180-28v14L78 218z" fill="#d9730d"/>
  ${[110, 158, 305].map((left) => `<circle cx="${left}" cy="238" r="21" fill="#1a1f24"/><circle cx="${left}" cy="238" r="8" fill="#aab"/>`).join('')}`;
const ticket = `<rect width="400" height="300" fill="#4a4f57"/><g transform="rotate(-3 200 150)"><rect x="110" y="20" width="180" height="255" fill="#fdfcf5"/>
  <text x="200" y="52" font-size="15" font-weight="bold" text-anchor="middle">SCALE TICKET</text><text x="200" y="70" font-size="9" text-anchor="middle">SAMPLE: NOT A REAL LOAD</text>
  ${['GROSS', 'TARE', 'NET', 'TONS'].map((label, row) => `<text x="126" y="${115 + row * 36}" font-size="13">${label}</text><rect x="200" y="${105 + row * 36}" width="72" height="10" fill="#ccc"/>`).join('')}</g>`;

const scenes = {
  site: outdoors(''),
  emptyBox: outdoors(box('#1f6f54')),
  fullBox: outdoors(debris + box('#b5451b')),
  truck: outdoors(truck),
  ticket: frame(ticket),
};
type Scene = keyof typeof scenes;

function sceneOf(step: PhotoStep): Scene {
  if (step === 'arrival') return 'site';
  if (step === 'dump-site') return 'ticket';
  if (/truck|odometer|gauge|log$/.test(step)) return 'truck';
  return /pickup|old|^loading|dry-run/.test(step) ? 'fullBox' : 'emptyBox';
}

/** Draws and stores a few pictures that all the seeded photos share. */
export async function drawPictures(folder: DataFolder) {
  const drawn = await Promise.all(
    Object.entries(scenes).map(
      async ([scene, svg]) =>
        [scene, await storeFile(folder, await Transformer.fromSvg(svg).jpeg(80), 'image/jpeg')] as const,
    ),
  );
  const byScene = new Map(drawn);
  return { files: [...byScene.values()], hashFor: (step: PhotoStep) => byScene.get(sceneOf(step))?.hash };
}
export type Pictures = Awaited<ReturnType<typeof drawPictures>>;
