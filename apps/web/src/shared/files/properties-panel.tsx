import { type FileAnalysis, metadataKeys } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../i18n/format.ts';
import { revealAndDefang } from '../mail/hostile-text.ts';
import { Fact, Facts } from '../ui/facts.tsx';
import { Panel } from '../ui/panel.tsx';
import { ExactValue } from './hostile-value.tsx';

const hashNames = [
  ['sha256', 'SHA-256'],
  ['sha1', 'SHA-1'],
  ['md5', 'MD5'],
] as const;

export function PropertiesPanel({
  analysis: { hashes, metadata },
}: {
  analysis: FileAnalysis;
}): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Panel title={t('files.properties')}>
      <Facts>
        {metadataKeys.map((key) => {
          const value = metadata[key];
          return (
            <Fact key={key} label={t(`files.metadata.${key}`)}>
              {value && (key.endsWith('At') ? format.dateTime(value) : revealAndDefang(value))}
            </Fact>
          );
        })}
        {hashNames.map(([key, name]) => (
          <Fact key={key} label={name}>
            <ExactValue value={hashes[key]} />
          </Fact>
        ))}
      </Facts>
    </Panel>
  );
}
