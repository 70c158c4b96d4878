import { Stack, Text } from '@chakra-ui/react';
import type { FileAnalysis } from '@mailwarden/contracts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from '../mail/hostile-text.ts';
import { Fact, Facts } from '../ui/facts.tsx';
import { Panel } from '../ui/panel.tsx';
import { InertLink } from './hostile-value.tsx';

/**
 * Lists every check, with or without a finding. For a file that was not fully read, none says
 * "None".
 */
export function FindingsPanel({ analysis }: { analysis: FileAnalysis }): ReactElement {
  const { t } = useTranslation();
  const { code, gaps, automaticActions, remoteTemplates, embeddedFiles } = analysis;
  const absent = (isSure: boolean): ReactNode => (
    <Text color="fg.muted">{isSure ? t('files.none') : t('files.noneSeen')}</Text>
  );
  const found = (items: string[]): ReactNode =>
    items.length > 0 ? (
      <Text fontWeight="medium">{items.map(reveal).join(', ')}</Text>
    ) : (
      absent(gaps.length === 0)
    );
  const kinds = (...wanted: FileAnalysis['code'][number]['kind'][]): ReactNode =>
    found(
      wanted
        .filter((kind) => code.some((each) => each.kind === kind))
        .map((kind) => (wanted.length > 1 ? t(`files.codeKinds.${kind}`) : t('files.found'))),
    );
  const encryption = gaps.includes('password') ? t('files.needsPassword') : t('files.opensFreely');

  return (
    <Panel title={t('files.findings')}>
      <Facts>
        <Fact label={t('files.macros')}>{kinds('vba', 'xlm')}</Fact>
        <Fact label={t('files.automaticActions')}>{found(automaticActions)}</Fact>
        <Fact label={t('files.codeKinds.javascript')}>{kinds('javascript')}</Fact>
        <Fact label={t('files.codeKinds.dde')}>{kinds('dde')}</Fact>
        <Fact label={t('files.remoteTemplates')}>
          {remoteTemplates.length > 0 ? (
            <Stack gap="0">
              {remoteTemplates.map((url) => (
                <InertLink key={url} url={url} />
              ))}
            </Stack>
          ) : (
            found([])
          )}
        </Fact>
        <Fact label={t('files.embeddedFiles')}>
          {found(embeddedFiles.map((name) => name || t('files.unnamed')))}
        </Fact>
        <Fact label={t('files.encryption')}>
          {analysis.encrypted ? found([encryption]) : absent(!gaps.includes('unreadable'))}
        </Fact>
      </Facts>
    </Panel>
  );
}
