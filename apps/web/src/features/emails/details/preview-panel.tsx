import { Button, chakra, Stack, Text } from '@chakra-ui/react';
import type { EmailDetails, EmailPreview } from '@mailwarden/contracts';
import { ChevronRight, Eye } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../shared/api/client.ts';
import { describeFailure, toFailure } from '../../../shared/api/failure.ts';
import { reveal, revealAndDefang } from '../../../shared/mail/hostile-text.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { useContentRefusal } from './content-access.ts';
import { PreviewFrame } from './preview-frame.tsx';

function PlainText({ text }: { text: string }): ReactElement {
  const { t } = useTranslation();
  return (
    <chakra.pre
      tabIndex={0}
      maxH="28rem"
      overflowY="auto"
      p="3"
      bg="bg.subtle"
      rounded="l2"
      fontFamily="body"
      whiteSpace="pre-wrap"
      overflowWrap="anywhere"
    >
      {revealAndDefang(text.replaceAll('\r', '').trim()) || t('emailDetails.preview.empty')}
    </chakra.pre>
  );
}

/** Replaces the browser's disclosure triangle with the chevron that the rest of the console uses. */
const chevronMarker = {
  '& summary': { listStyle: 'none' },
  '& summary::-webkit-details-marker': { display: 'none' },
  '& summary svg': { display: 'inline', verticalAlign: '-3px', me: '1', color: 'fg.muted' },
  '&[open] summary svg': { rotate: '90deg' },
};

function FileText({ filename, text }: EmailPreview['files'][number]): ReactElement {
  const { t } = useTranslation();
  return (
    <chakra.details borderTopWidth="1px" pt="2" css={chevronMarker}>
      <chakra.summary py="1" cursor="pointer" overflowWrap="anywhere" focusVisibleRing="outside">
        <ChevronRight size={16} />
        <chakra.span me="1.5" color="fg.muted">
          {t('emailDetails.preview.fileText')}
        </chakra.span>
        <bdi>{reveal(filename) || t('emailDetails.unnamed')}</bdi>
      </chakra.summary>
      <PlainText text={text} />
    </chakra.details>
  );
}

function Body({ preview, asText }: { preview: EmailPreview; asText: boolean }): ReactElement {
  const { t } = useTranslation();
  const { html, text, files, blockedImages, isCut } = preview;
  const isFramed = html !== '' && !asText;
  const notes = [
    isFramed && t('emailDetails.preview.linksOff'),
    isFramed &&
      blockedImages > 0 &&
      t('emailDetails.preview.blockedImages', { count: blockedImages }),
    isCut && t('emailDetails.preview.isCut'),
  ];
  return (
    <Stack>
      {isFramed ? (
        <PreviewFrame preview={preview} title={t('emailDetails.preview.title')} />
      ) : (
        <PlainText text={text} />
      )}
      <Text fontSize="xs" color="fg.muted" _empty={{ display: 'none' }}>
        {notes.filter(Boolean).join(' ')}
      </Text>
      {files.map((file, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: files can share a name, and never change order.
        <FileText key={position} {...file} />
      ))}
    </Stack>
  );
}

/** The preview is fetched only on request, since each preview is audited. */
export function PreviewPanel({ email }: { email: EmailDetails }): ReactElement {
  const { t } = useTranslation();
  const utils = trpc.useUtils();
  const refusal = useContentRefusal(email);
  const [asText, setAsText] = useState(false);
  const {
    mutate,
    data: preview,
    error,
    isPending,
  } = trpc.emails.preview.useMutation({
    onSuccess: () => utils.emails.listEvents.invalidate({ id: email.id }),
  });

  const show = (
    <Button
      size="xs"
      variant="outline"
      disabled={refusal !== null}
      loading={isPending}
      onClick={() => mutate({ id: email.id })}
    >
      <Eye />
      {t('emailDetails.preview.show')}
    </Button>
  );
  const switchView = preview?.html && (
    <Button size="xs" variant="outline" onClick={() => setAsText(!asText)}>
      {t(asText ? 'emailDetails.preview.asHtml' : 'emailDetails.preview.asText')}
    </Button>
  );
  return (
    <Panel title={t('emailDetails.preview.title')} action={preview ? switchView : show}>
      {preview && <Body preview={preview} asText={asText} />}
      {error && (
        <Text role="alert" color="fg.error">
          {describeFailure(t, toFailure(error))}
        </Text>
      )}
      {!preview && !error && (
        <Text color="fg.muted">{refusal ?? t('emailDetails.preview.audited')}</Text>
      )}
    </Panel>
  );
}
