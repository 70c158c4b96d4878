import type { Tag } from '../../parsing/walk-html.ts';
import { remembered } from '../../remembered.ts';
import type { StyleRules } from './style-rules.ts';

// Estimates visibility without laying out the page. A mistake costs little: hidden text is still
// judged, only after the visible text.

/** The visual state that an element's children inherit. */
export interface Look {
  /** Nothing inside the element is rendered. */
  isRemoved: boolean;
  /** Unlike `isRemoved`, a child element can override visibility, size and colour. */
  isInvisible: boolean;
  isTiny: boolean;
  colour: string;
  background: string;
  /** The text and background colours are alike. Computed once, since every text node needs it. */
  blendsIn: boolean;
}

type Style = ReadonlyMap<string, string>;

export const pageLook: Look = {
  isRemoved: false,
  isInvisible: false,
  isTiny: false,
  colour: '#000000',
  background: '#ffffff',
  blendsIn: false,
};

/** A size of next to nothing, alone or in the `font` shorthand. */
const tinySize = /^(?:0+(?![\d.])|0*\.[01]|[0-2]?(?:\.\d+)?p[xt]|1?\d%)/;
const offsets = ['text-indent', 'left', 'right', 'top', 'margin-left', 'margin-top'];
/** The largest colour difference that the eye misses, out of 255 in each channel. */
const maxUnseenDifference = 12;
const elementsNotDrawn = new Set(['template', 'datalist', 'iframe', 'noembed', 'noframes']);
const namedColours = new Map([
  ['white', '#ffffff'],
  ['black', '#000000'],
]);

/** The CSS declarations that apply to a tag. The most specific come last, and win. */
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

/** Parses declarations. Cached, since a newsletter repeats a few styles hundreds of times. */
const toStyle = remembered((declarations): Style => {
  const pairs = declarations
    .toLowerCase()
    .replace(/!\s*important|\/\*[^*]{0,200}\*\/|\s+/g, '')
    .split(';')
    .map((declaration) => declaration.split(':', 2) as [string, string]);
  return new Map(pairs);
});

function normalColour(colour: string | undefined): string | undefined {
  const text = colour?.trim().toLowerCase();
  if (!text || text === 'inherit' || text === 'none') return undefined;
  if (/^(?:rgb|hsl)a\(.*,0?(?:\.0\d*)?\)$|^#\w{6}00$/.test(text)) return 'transparent';
  const channels = /^rgba?\((\d+),(\d+),(\d+)(?:,1)?\)$/.exec(text)?.slice(1).map(Number);
  if (channels) return `#${Buffer.from(channels).toString('hex')}`;
  return namedColours.get(text) ?? text.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
}

function isRemovedBy(style: Style): boolean {
  const size = (name: string): number => Number.parseFloat(style.get(name) ?? '');
  const isCollapsed = ['height', 'max-height', 'width', 'max-width'].some(
    (name) => size(name) <= 1,
  );
  const overflow =
    style.get('overflow') ?? style.get('overflow-y') ?? style.get('overflow-x') ?? 'visible';
  return (
    style.get('display') === 'none' ||
    size('opacity') < 0.05 ||
    (overflow !== 'visible' && isCollapsed) ||
    /^rect\([01px,]+\)$/.test(style.get('clip') ?? '') ||
    /^scale[xy]?\(0\)/.test(style.get('transform') ?? '') ||
    offsets.some((name) => size(name) <= -500)
  );
}

function backgroundOf(style: Style): string | undefined {
  return style.get('background-image') ?? style.get('background-color') ?? style.get('background');
}

export function lookOf(tag: Tag, parent: Look, rules: StyleRules): Look {
  if (parent.isRemoved) return parent;
  if (tag.attribute('hidden') || elementsNotDrawn.has(tag.name))
    return { ...parent, isRemoved: true };
  const declarations = declarationsFor(tag, rules);
  const colour = tag.name === 'font' ? tag.attribute('color') : tag.attribute('text');
  const background = tag.attribute('background')?.value || tag.attribute('bgcolor')?.value;
  if (declarations === '' && !colour && !background) return parent;

  const style = toStyle(declarations);
  const [visibility, fontSize] = [
    style.get('visibility'),
    style.get('font-size') ?? style.get('font'),
  ];
  const ink = normalColour(style.get('color') ?? colour?.value) ?? parent.colour;
  const paper = normalColour(backgroundOf(style) ?? background) ?? parent.background;
  return {
    isRemoved: isRemovedBy(style),
    isInvisible: visibility ? visibility !== 'visible' : parent.isInvisible,
    isTiny: fontSize ? tinySize.test(fontSize) : parent.isTiny,
    colour: ink,
    background: paper,
    blendsIn: ink === 'transparent' || areAlike(ink, paper),
  };
}

function areAlike(colour: string, background: string): boolean {
  if (colour.length !== 7 || background.length !== 7) return colour === background;
  const channel = (hex: string, at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return (
    colour === background ||
    [1, 3, 5].every(
      (at) => Math.abs(channel(colour, at) - channel(background, at)) <= maxUnseenDifference,
    )
  );
}

export function isHidden({ isRemoved, isInvisible, isTiny, blendsIn }: Look): boolean {
  return isRemoved || isInvisible || isTiny || blendsIn;
}
