import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { maxLinkLength } from '@mailwarden/contracts';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { trpc } from '../../shared/api/client.ts';
import { InertLink } from '../../shared/files/hostile-value.tsx';
import { emailsWithPath, longestSearchable } from '../../shared/navigation/paths.ts';
import { Fact, Facts } from '../../shared/ui/facts.tsx';
import { FormAlert } from '../../shared/ui/form-alert.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';

/**
 * The forms of a link to search for: the normalised destination, and the written link that older
 * rows hold.
 */
function formsOf(destination: string, wrapped: string): string[] {
  const normal = URL.canParse(destination) ? new URL(destination).href : destination;
  const forms = [...new Set([normal, destination, wrapped])];
  return forms.join().length <= longestSearchable ? forms : [normal];
}

export function LinkDecoder(): ReactElement {
  const { t } = useTranslation();
  const [url, setUrl] = useState('');
  const { mutate, reset, data, error, isPending } = trpc.toolbox.decodeLink.useMutation();
  const isTooLong = url.length > maxLinkLength;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!isTooLong) mutate({ url });
  }

  return (
    <Panel title={t('toolbox.decoder')}>
      <Stack gap="3">
        <Text color="fg.muted">{t('toolbox.decoderText')}</Text>
        <form noValidate onSubmit={submit}>
          <Flex gap="2" align="start">
            <TextInput
              label={t('toolbox.wrappedLink')}
              hideLabel
              size="sm"
              placeholder="https://…"
              autoComplete="off"
              spellCheck={false}
              error={isTooLong && t('toolbox.linkTooLong', { length: maxLinkLength })}
              value={url}
              onChange={(typed) => {
                setUrl(typed);
                reset();
              }}
            />
            <Button
              type="submit"
              size="sm"
              variant="outline"
              disabled={!url.trim()}
              loading={isPending}
              loadingText={t('toolbox.decode')}
            >
              {t('toolbox.decode')}
            </Button>
          </Flex>
        </form>
        <FormAlert error={error} />
        {data && (
          <Stack role="status" gap="3" align="start">
            <Facts>
              <Fact label={t('toolbox.target')}>
                <InertLink url={data.url} />
              </Fact>
              <Fact label={t('toolbox.wrappedBy')}>
                {data.wrappers.map((name) => t(`toolbox.wrappers.${name}`)).join(' → ')}
              </Fact>
            </Facts>
            <Button asChild size="xs" variant="outline">
              <Link to={emailsWithPath('url', ...formsOf(data.url, url.trim()))}>
                {t('toolbox.findMail')}
              </Link>
            </Button>
          </Stack>
        )}
      </Stack>
    </Panel>
  );
}
