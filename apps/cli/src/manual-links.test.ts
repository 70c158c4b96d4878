import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const readme = join(root, 'README.md');
const pages = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => join(root, 'docs', name));

const proseOf = (page) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

/** The anchors of a page's headings, as GitHub generates them. */
function anchorsOf(page) {
  return Array.from(proseOf(page).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function linksIn(page) {
  const links = proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g);
  return Array.from(links, ([, path, anchor]) => ({
    page,
    target: path ? resolve(dirname(page), path) : page,
    anchor,
  }));
}

test('every link and anchor in the manual resolves', () => {
  const broken = [readme, join(root, 'CHANGELOG.md'), ...pages]
    .flatMap(linksIn)
    .filter(({ target, anchor }) =>
      anchor ? !existsSync(target) || !anchorsOf(target).includes(anchor) : !existsSync(target),
    );
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  expect(linksIn(readme).map(({ target }) => target)).toEqual(expect.arrayContaining(pages));
});
