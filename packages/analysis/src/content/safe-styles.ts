/**
 * The allowed CSS properties: none that loads, overlaps or hides, so that an analyst sees all the
 * text.
 */
const safeProperty =
  /^(background-color|border(-[a-z-]+)?|color|direction|font(-[a-z]+)?|(max-|min-)?width|height|letter-spacing|line-height|(margin|padding)(-[a-z]+)?|text-(align|decoration|transform)|vertical-align|white-space)$/;
const colourFunction = /\b(rgb|hsl)a?\([\d\s.,%/]*\)/gi;
const plainValue = /^[\p{L}\p{N}\s#%.,/-]+$/u;

function toDeclaration(text: string): string[] {
  const [name = '', ...rest] = text.split(':');
  const property = name
    .trim()
    .toLowerCase()
    .replace(/^background$/, 'background-color');
  const value = rest
    .join(':')
    .replace(/!\s*important|["']/gi, '')
    .trim();
  const isSafe = safeProperty.test(property) && plainValue.test(value.replace(colourFunction, '0'));
  return isSafe ? [`${property}:${value}`] : [];
}

export interface StyleSheet {
  /** The class that stands for the harmless part of a style attribute. */
  classFor(style: string): string;
  toCss(): string;
}

/** A strict content security policy forbids style attributes, and allows a sheet with a nonce. */
export function createStyleSheet(): StyleSheet {
  const classes = new Map<string, string>();
  return {
    classFor(style) {
      const rule = style.split(';').flatMap(toDeclaration).join(';');
      if (!classes.has(rule)) classes.set(rule, `s${classes.size}`);
      return classes.get(rule) ?? '';
    },
    toCss: () => Array.from(classes, ([rule, name]) => `.${name}{${rule}}`).join('\n'),
  };
}
