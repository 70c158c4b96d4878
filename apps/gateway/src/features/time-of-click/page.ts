import type { ClickPage } from '@mailwarden/contracts';
import { catalogues, type Texts } from '@mailwarden/locales';
import { escapeHtml } from '@mailwarden/server';
import type { Language } from '@mailwarden/validation';
import { styles } from './styles.ts';

export type Shown = ClickPage | { kind: 'damaged' | 'unavailable' };

type PageTexts = Pick<Texts['clickPages'], 'leadsTo' | 'reasons' | 'steps'>;

const longestShownUrl = 300;

function element(name: string, text: string | null | undefined): string {
  return text ? `<${name}>${escapeHtml(text)}</${name}>` : '';
}

/** The address is shown as text, and never as a link. */
function renderLink(
  { url, reason, offers, clickId }: ClickPage,
  texts: PageTexts,
  action: string,
): string {
  const shownUrl = url.length > longestShownUrl ? `${url.slice(0, longestShownUrl)}…` : url;
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  const buttons = offers.flatMap((step) =>
    step === 'open'
      ? []
      : `<button name="step" value="${step}">${escapeHtml(texts.steps[step])}</button>`,
  );
  const form = `<form method="post" action="${escapeHtml(action)}"><input type="hidden" name="clickId" value="${escapeHtml(clickId)}">${buttons.join('')}</form>`;
  return `${element('p', reason && texts.reasons[reason])}
<dl>${element('dt', texts.leadsTo)}${element('dd', host)}${element('dd', shownUrl)}</dl>
${buttons.length > 0 ? form : ''}`;
}

/** One small document, with no script and nothing to fetch. Its buttons post to `action`. */
export async function renderPage(
  shown: Shown,
  language: Language,
  action: string,
): Promise<string> {
  const texts = (await catalogues.links[language]()).texts.clickPages;
  const { title, text } = texts[shown.kind];
  const page = 'url' in shown ? shown : null;
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', title)}
<style>${styles}</style>
<body class="${shown.kind}">
${element('header', page?.header)}
<main>
${element('h1', title)}
${element('p', text)}
${page ? renderLink(page, texts, action) : ''}
</main>
${element('footer', page?.footer)}`;
}
