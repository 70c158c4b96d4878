/** The addresses that a spreadsheet formula passes to `HYPERLINK`. `#` leads within the workbook. */
export function linksInFormula(formula: string): string[] {
  return Array.from(formula.matchAll(/HYPERLINK\(\s*"([^"#][^"]*)"/gi), ([, link = '']) => link);
}
