import { Box, chakra, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { Parameter } from '@mailwarden/contracts/openapi';
import { type ReactElement, type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { TextLink } from '../../../shared/ui/text-link.tsx';
import { CodeBlock } from '../code-block.tsx';
import { useSite } from '../site.ts';
import { AccessFacts } from './access-facts.tsx';
import { curlLine } from './curl-line.ts';
import { type Endpoint, parametersOf } from './document.ts';
import { errorAnchor } from './error-row.tsx';
import { FieldList, SchemasContext, SchemaView } from './field-list.tsx';
import type { Field } from './outline.ts';

function Part(props: { title: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <Box>
      <Flex align="baseline" wrap="wrap" columnGap="3" pb="1" mb="1" borderBottomWidth="1px">
        <Heading as="h3" size="sm">
          {props.title}
        </Heading>
        <Text fontSize="xs" color="fg.muted">
          {props.note}
        </Text>
      </Flex>
      {props.children}
    </Box>
  );
}

function toField({ name, required, description, schema, content }: Parameter): Field {
  const given = schema ?? content?.['application/json']?.schema;
  return { name, isRequired: required, schema: { ...given, description } };
}

function Parameters({
  endpoint,
  place,
}: {
  endpoint: Endpoint;
  place: 'path' | 'query';
}): ReactNode {
  const { t } = useTranslation();
  const parameters = parametersOf(endpoint).filter((parameter) => parameter.in === place);
  if (parameters.length === 0) return null;
  const note = parameters.some(({ content }) => content) ? t('apiReference.asJson') : undefined;
  return (
    <Part title={t(`apiReference.${place}`)} note={note}>
      <FieldList fields={parameters.map(toField)} isRequest />
    </Part>
  );
}

/**
 * An endpoint's errors. The token endpoint uses OAuth 2's codes, which are not in the error
 * catalogue.
 */
function Failures({
  endpoint: { responses, 'x-kind': kind },
}: {
  endpoint: Endpoint;
}): ReactElement {
  const failures = Object.entries(responses).filter(([status]) => status !== '200');
  return (
    <Stack as="dl" gap="1" mt="2" fontFamily="mono" fontSize="xs">
      {failures.map(([status, { description = '' }]) => (
        <Flex key={status} gap="4">
          <chakra.dt color="fg.muted">{status}</chakra.dt>
          <Flex as="dd" wrap="wrap" columnGap="4" rowGap="1">
            {description.split(', ').map((code) =>
              kind ? (
                <TextLink key={code} to={`#${errorAnchor(code)}`}>
                  {code}
                </TextLink>
              ) : (
                <span key={code}>{code}</span>
              ),
            )}
          </Flex>
        </Flex>
      ))}
    </Stack>
  );
}

export function EndpointDetails({ endpoint }: { endpoint: Endpoint }): ReactElement {
  const { t } = useTranslation();
  const site = useSite();
  const [body] = Object.entries(endpoint.requestBody?.content ?? {});
  const reply = endpoint.responses[200].content['application/json']?.schema;
  return (
    <Stack gap="5">
      <AccessFacts endpoint={endpoint} />
      <CodeBlock label="curl" code={curlLine(endpoint, site, use(SchemasContext))} />
      <Parameters endpoint={endpoint} place="path" />
      <Parameters endpoint={endpoint} place="query" />
      {body?.[1].schema && (
        <Part title={t('apiReference.body')} note={body[0]}>
          <SchemaView schema={body[1].schema} isRequest />
        </Part>
      )}
      <Part title={t('apiReference.reply')} note={reply && 'application/json'}>
        {reply ? <SchemaView schema={reply} /> : <Text>{t('apiReference.file')}</Text>}
      </Part>
      <Part title={t('apiReference.errors')}>
        <Failures endpoint={endpoint} />
      </Part>
    </Stack>
  );
}
