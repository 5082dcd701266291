import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceToSegment, isSignature, readStrokes, signaturePath, writeSignature } from './signature.ts';

test('only points on the sheet are a signature', () => {
  expect(['20,90 45,60;70,88', '0,0', '600,270'].filter(isSignature)).toHaveLength(3);
  const wrong = [
    '',
    ';',
    '1,1;',
    '1,1  2,2',
    '1',
    '-1,1',
    '1.5,1',
    '601,1',
    '1,271',
    '1,1"/><a',
    '1,1\n',
    '1,1 '.repeat(1000) + '1,1',
  ];
  expect(wrong.filter(isSignature)).toEqual([]);
});

test('the path draws each stroke, and a dot too', () => {
  expect(signaturePath('20,90 45,60;70,88')).toBe('M20,90L45,60M70,88l0.1,0');
});

test('any drawing, however long or far off the sheet, is written as a signature', async () => {
  const point = fc.tuple(fc.integer({ min: -200, max: 900 }), fc.integer({ min: -200, max: 900 }));
  const drawing = (strokes: number, points: number) =>
    fc.array(fc.array(point, { minLength: 1, maxLength: points, size: 'max' }), {
      minLength: 1,
      maxLength: strokes,
      size: 'max',
    });
  await fc.assert(
    fc.property(fc.oneof(drawing(3, 1000), drawing(1500, 3)), (drawn) => isSignature(writeSignature(drawn))),
    { seed: 1, numRuns: 20 },
  );
});

test('a long scribble keeps its shape from end to end', () => {
  const loops = Array.from(
    { length: 6000 },
    (_, step) => [50 + step / 12 + 40 * Math.cos(step / 20), 135 + 90 * Math.sin(step / 20)] as const,
  );
  const [kept = []] = readStrokes(writeSignature([loops]));
  const strayed = loops.map((point) =>
    Math.min(...kept.slice(1).map((to, at) => distanceToSegment(point, kept[at]!, to))),
  );
  expect(Math.max(...strayed)).toBeLessThan(12);
});
