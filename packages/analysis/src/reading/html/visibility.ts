import parseCss from 'postcss-safe-parser';
import type { Tag } from '../../parsing/walk-html.ts';
import { remembered } from '../../remembered.ts';

// An estimate, short of laying the page out. A mistake costs little: hidden text is still read,
// only after what is visible.

/** What an element hands down to those inside it. */
export interface Look {
  /** Nothing inside it is drawn. */
  isRemoved: boolean;
  /** These three can be undone further in. */
  isInvisible: boolean;
  isTiny: boolean;
  colour: string;
  background: string;
}

type Style = ReadonlyMap<string, string>;

/** The declarations of a page's style sheets, by `tag`, `.class` or `#id`. */
export type StyleRules = ReadonlyMap<string, string>;

export const pageLook: Look = {
  isRemoved: false,
  isInvisible: false,
  isTiny: false,
  colour: '#000000',
  background: '#ffffff',
};

const styleSheet = /<style\b[^<>]{0,200}>(?:\s*<!--)?([^<]{0,200000})/gi;
const bearsOnVisibility =
  /^(?:display|visibility|opacity|font-size|color|background(?:-color|-image)?|(?:max-)?(?:height|width)|overflow|text-indent|left|top)$/;
/** The last part of a selector, if it has no condition such as `:hover` or `[lang]`. */
const plainSubject = /^[^:[]*?([.#]?[\w-]+)$/;
const namedColours = new Map([
  ['white', '#ffffff'],
  ['black', '#000000'],
]);

/** Rules under `@media` are left out: what one screen hides, another shows. */
export function readStyleRules(html: string): StyleRules {
  const rules = new Map<string, string>();
  for (const [, sheet = ''] of html.matchAll(styleSheet)) {
    // Left to itself, the parser would read a source map that the sheet names.
    parseCss(sheet, { map: false }).walkDecls(bearsOnVisibility, ({ prop, value, parent }) => {
      if (parent?.type !== 'rule' || parent.parent?.type !== 'root') return;
      for (const selector of parent.selectors) {
        const subject = plainSubject.exec(selector.slice(-200))?.[1]?.toLowerCase();
        if (subject)
          rules.set(subject, `${rules.get(subject)?.slice(-1000) ?? ''}${prop}:${value};`);
      }
    });
  }
  return rules;
}

/** The most specific comes last, and wins. */
function declarationsFor(tag: Tag, rules: StyleRules): string {
  const inline = tag.attribute('style')?.value ?? '';
  if (rules.size === 0) return inline;
  const classes = tag.attribute('class')?.value.split(/\s+/, 20) ?? [];
  const subjects = [
    tag.name,
    ...classes.map((name) => `.${name}`),
    `#${tag.attribute('id')?.value}`,
  ];
  return subjects.map((subject) => rules.get(subject.toLowerCase()) ?? '').join('') + inline;
}

/** A mailing repeats a few styles hundreds of times. */
const toStyle = remembered((declarations): Style => {
  const pairs = declarations
    .toLowerCase()
    .replace(/!\s*important|\s+/g, '')
    .split(';')
    .map((declaration) => declaration.split(':', 2) as [string, string]);
  return new Map(pairs);
});

function normalColour(colour: string | undefined): string | undefined {
  const text = colour?.trim().toLowerCase();
  if (!text || text === 'inherit' || text === 'none') return undefined;
  const channels = /^rgb\((\d+),(\d+),(\d+)\)$/.exec(text)?.slice(1).map(Number);
  if (channels) return `#${Buffer.from(channels).toString('hex')}`;
  return namedColours.get(text) ?? text.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
}

function isRemovedBy(style: Style): boolean {
  const size = (name: string): number => Number.parseFloat(style.get(name) ?? '');
  const isCollapsed = ['height', 'max-height', 'width', 'max-width'].some(
    (name) => size(name) <= 1,
  );
  return (
    style.get('display') === 'none' ||
    size('opacity') < 0.05 ||
    (style.get('overflow') === 'hidden' && isCollapsed) ||
    ['text-indent', 'left', 'top'].some((name) => size(name) <= -500)
  );
}

export function lookOf(tag: Tag, parent: Look, rules: StyleRules): Look {
  if (parent.isRemoved) return parent;
  if (tag.attribute('hidden') || tag.name === 'template') return { ...parent, isRemoved: true };
  const declarations = declarationsFor(tag, rules);
  const colour = tag.name === 'font' ? tag.attribute('color') : tag.attribute('text');
  const background = tag.attribute('background')?.value || tag.attribute('bgcolor')?.value;
  if (declarations === '' && !colour && !background) return parent;

  const style = toStyle(declarations);
  const [visibility, fontSize] = [style.get('visibility'), style.get('font-size')];
  const fill =
    style.get('background-image') ?? style.get('background-color') ?? style.get('background');
  return {
    isRemoved: isRemovedBy(style),
    isInvisible: visibility ? visibility !== 'visible' : parent.isInvisible,
    isTiny: fontSize
      ? /^(?:0+(?:\.0\d*)?[a-z%]*|[0-2]?(?:\.\d+)?p[xt])$/.test(fontSize)
      : parent.isTiny,
    colour: normalColour(style.get('color') ?? colour?.value) ?? parent.colour,
    background: normalColour(fill ?? background) ?? parent.background,
  };
}

export function isHidden({ isRemoved, isInvisible, isTiny, colour, background }: Look): boolean {
  return isRemoved || isInvisible || isTiny || colour === background || colour === 'transparent';
}
