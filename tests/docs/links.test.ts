import { existsSync, globSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot, projectRoot } from '../../build/paths.mjs';

const filesLike = (pattern: string) => globSync(pattern, { cwd: projectRoot }).map((path) => path.replaceAll(sep, '/'));
const pages = ['README.md', ...filesLike('docs/**/*.md')];

/** A page without its code blocks, where `#` starts a comment and brackets make no link. */
const proseOf = (page: string) => readFileSync(fromRoot(page), 'utf8').replaceAll(/^ *```[^]*?^ *```/gm, '');

/** The anchors that GitHub gives a page's headings. A repeated heading gets `-1`, `-2` and so on. */
function anchorsOf(page: string) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

/** Links and images that stay in the repository, written in place or as `[name]: target`. */
function linksOf(page: string) {
  return [...proseOf(page).matchAll(/(?:\]\(|^\[[^\]]+\]: )([^\s)]+)/gm)]
    .map(([, target = '']) => decodeURI(target))
    .filter((target) => !URL.canParse(target))
    .map((target) => {
      const [path, anchor] = target.split('#');
      return { target, file: path ? posix.join(posix.dirname(page), path) : page, anchor };
    });
}

test.each(pages)('every link, image and anchor in %s resolves', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(fromRoot(file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ target }) => target)).toEqual([]);
});

test.each(pages)('every source path that %s cites exists', (page) => {
  const text = readFileSync(fromRoot(page), 'utf8');
  // A path with a placeholder or a wildcard in it names no one file, and does not match.
  const cited = text.match(/(?<=[`\s])(?:build|docs|electron|renderer|server|shared|tests)\/[\w./-]*\w(?=\/?[`\s])/g);
  expect((cited ?? []).filter((path) => !existsSync(fromRoot(path)))).toEqual([]);
});

test('every page and picture can be reached from the README', () => {
  const reached = new Set(['README.md']);
  // A set's loop also visits what is added on the way.
  for (const file of reached) {
    if (pages.includes(file)) for (const link of linksOf(file)) reached.add(link.file);
  }
  expect([...pages, ...filesLike('docs/images/*')].filter((file) => !reached.has(file))).toEqual([]);
});
