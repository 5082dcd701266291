import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPdf } from '#tests/support/pdf.ts';
import { photoFile } from '#tests/support/records.ts';
import { drawableText, renderPdf } from './pdf.ts';

test('a character that the font lacks shows as its number, in the body and in the footer', async () => {
  const pdf = await renderPdf({ content: ['Peña “Nguyễn” 王', { text: 'ok 👍' }], footer: () => '✓' });
  expect((await readPdf(pdf)).text).toBe('Peña “Nguyễn” [U+738B] ok [U+1F44D] [U+2713]');
});

test('every character that is let through is in the font', async () => {
  const all = Array.from({ length: 0x2400 }, (_, code) => String.fromCodePoint(code));
  const kept = all.filter((character) => /\S/.test(character) && drawableText(character) === character);
  const { text } = await readPdf(await renderPdf({ content: kept.join(' ') }));
  expect(kept.length).toBeGreaterThan(700);
  expect(kept.filter((character) => !text.normalize('NFKC').includes(character.normalize('NFKC')))).toEqual([]);
});

test('a very long word is given places to break, and an address is not', () => {
  expect(drawableText('x'.repeat(65)).split('\u200b')).toHaveLength(7);
  expect(drawableText('accounts.payable@sample-roofing.example')).not.toContain('\u200b');
});

test('a definition cannot make it read a file', async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'hauldesk-pdf-'));
  const image = join(folder.path, 'photo.jpg');
  await writeFile(image, photoFile().bytes);
  await expect(renderPdf({ content: { image } })).rejects.toThrow(/denied/i);
});
