import { expect, test } from 'vitest';
import { driveLinks, inferStep } from './drive-photos.ts';

test.each([
  'https://drive.google.com/file/d/a1_B-2/view?usp=sharing',
  'https://drive.google.com/open?id=a1_B-2',
  'https://drive.google.com/uc?export=view&id=a1_B-2',
])('%s becomes a page link and two picture sizes', (link) => {
  expect(driveLinks(link)).toEqual({
    view: 'https://drive.google.com/file/d/a1_B-2/view',
    thumbnail: 'https://drive.google.com/thumbnail?id=a1_B-2&sz=w400-h300',
    large: 'https://drive.google.com/thumbnail?id=a1_B-2&sz=w800-h600',
  });
});

test.each(['/api/photos/7', 'https://files.example/file/d/a1/view', 'https://drive.google.com/drive', 'text'])(
  '%s is no Drive file',
  (link) => {
    expect(driveLinks(link)).toBeUndefined();
  },
);

test.each([
  { file: 'new_container.jpg', position: 0, step: 'new-container' },
  { file: 'Before%20Loading.jpg', position: 0, step: 'before-loading' },
  { file: 'DEF-1.jpg', position: 0, step: 'def-gauge' },
  { file: 'catalog-default.jpg', position: 1, step: 'before-pickup' },
  { file: 'x.jpg', position: 9, step: 'documentation' },
])('$file at position $position of a pickup shows $step', ({ file, position, step }) => {
  expect(inferStep(`https://files.example/${file}`, 'pickup', position)).toBe(step);
});
