import parseCss from 'postcss-safe-parser';

/** The declarations of a page's style sheets, by `tag`, `.class` or `#id`. */
export type StyleRules = ReadonlyMap<string, string>;

interface Rule {
  selectors: string[];
  declarations: Map<string, string>;
}

const styleSheet = /<style\b[^<>]{0,200}>(?:\s*<!--)?([^<]{0,200000})/gi;
const bearsOnVisibility =
  /^(?:display|visibility|opacity|font(?:-size)?|color|background(?:-color|-image)?|(?:max-)?(?:height|width)|overflow(?:-[xy])?|clip|transform|text-indent|(?:margin-)?(?:left|right|top))$/;
/** The last part of a selector, if it has no condition such as `:hover` or `[lang]`. */
const plainSubject = /^[^:[]*?([.#]?[\w-]+)$/;
/** For all the sheets of a page. Text that later rules would hide is read as visible. */
const maxCssLength = 200_000;
/** The parser recurses, in quadratic time, through declarations that lack their semicolons. */
const maxStatementLength = 1000;
const maxValueLength = 40;

/** Rules under `@media` are left out: what one screen hides, another shows. */
function rulesOf(sheet: string): Rule[] {
  const css = sheet.replace(/[^;{}]+/g, (statement) => statement.slice(-maxStatementLength));
  // Left to itself, the parser would read a source map that the sheet names.
  return parseCss(css, { map: false }).nodes.flatMap((rule) => {
    if (rule.type !== 'rule') return [];
    const declarations = new Map<string, string>();
    for (const node of rule.nodes) {
      if (node.type !== 'decl' || !bearsOnVisibility.test(node.prop)) continue;
      declarations.set(node.prop, node.value.slice(0, maxValueLength));
    }
    return declarations.size > 0 ? { selectors: rule.selectors, declarations } : [];
  });
}

function sheetsOf(html: string): string[] {
  let left = maxCssLength;
  return Array.from(html.matchAll(styleSheet), ([, sheet = '']) => {
    const kept = sheet.slice(0, left);
    left -= kept.length;
    return kept;
  }).filter((sheet) => sheet !== '');
}

function toText(declarations: ReadonlyMap<string, string>): string {
  return Array.from(declarations, ([property, value]) => `${property}:${value};`).join('');
}

export function readStyleRules(html: string): StyleRules {
  const bySubject = new Map<string, Map<string, string>>();
  for (const { selectors, declarations } of sheetsOf(html).flatMap(rulesOf)) {
    for (const selector of selectors) {
      const subject = plainSubject.exec(selector.slice(-200))?.[1]?.toLowerCase();
      if (subject)
        bySubject.set(subject, new Map([...(bySubject.get(subject) ?? []), ...declarations]));
    }
  }
  return new Map(
    Array.from(bySubject, ([subject, declarations]) => [subject, toText(declarations)]),
  );
}
