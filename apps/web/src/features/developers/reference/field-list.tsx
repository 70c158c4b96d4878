import { Box, Button, chakra, Flex, Text } from '@chakra-ui/react';
import type { JsonSchema } from '@mailwarden/contracts/openapi';
import { Minus, Plus } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TextLink } from '../../../shared/ui/text-link.tsx';
import { InlineCode, Prose } from '../prose.tsx';
import { type Field, outline, type Schemas } from './outline.ts';

export const SchemasContext = createContext<Schemas>({});

export const schemaAnchor = (name: string): string => `schema-${name}`;

const Mono = chakra('span', {
  base: { fontFamily: 'mono', fontSize: 'xs', overflowWrap: 'anywhere' },
});

/** A type, in which each schema name links to that schema. */
function TypeLabel({ type }: { type: string }): ReactElement {
  const schemas = use(SchemasContext);
  const words = type.split(/\b/).map((word, place): ReactNode => {
    if (!Object.hasOwn(schemas, word)) return word;
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: the words of one type never move
      <TextLink key={place} to={`#${schemaAnchor(word)}`} textDecoration="underline dotted">
        {word}
      </TextLink>
    );
  });
  return <Mono color="fg.muted">{words}</Mono>;
}

export function Values({ values }: { values: readonly string[] }): ReactElement {
  return (
    <Flex wrap="wrap" gap="1" fontSize="13px">
      {values.map((value) => (
        <InlineCode key={value}>{value}</InlineCode>
      ))}
    </Flex>
  );
}

interface FieldRowProps extends Field {
  isRequest?: boolean;
  /** Whether this is its object's only field. Such a field is a wrapper, and starts expanded. */
  isAlone: boolean;
}

function FieldRow({ name, schema, isRequired, isRequest, isAlone }: FieldRowProps): ReactElement {
  const { t } = useTranslation();
  const { type, description, limits, values, fields } = outline(schema, use(SchemasContext));
  const [isOpen, setOpen] = useState(isAlone && fields.length > 0);
  return (
    <Flex as="li" direction="column" gap="1" py="1.5" borderTopWidth="1px" _first={{ border: '0' }}>
      <Flex wrap="wrap" align="baseline" columnGap="2.5" rowGap="0.5">
        <Mono fontWeight="semibold">{name}</Mono>
        <TypeLabel type={type} />
        {isRequest && isRequired && (
          <chakra.span fontSize="xs" color="fg.warning">
            {t('apiReference.required')}
          </chakra.span>
        )}
        {!isRequest && isRequired === false && (
          <chakra.span fontSize="xs" color="fg.muted">
            {t('apiReference.optional')}
          </chakra.span>
        )}
        {limits.length > 0 && <Mono color="fg.subtle">{limits.join(' · ')}</Mono>}
        {fields.length > 0 && (
          <Button
            size="2xs"
            variant="outline"
            alignSelf="center"
            height="5"
            aria-label={t('apiReference.fieldsOf', { name })}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? <Minus /> : <Plus />}
            {t('apiReference.showFields')}
          </Button>
        )}
      </Flex>
      {description && (
        <Text lang="en" fontSize="13px" color="fg.muted">
          <Prose text={description} />
        </Text>
      )}
      {values.length > 0 && <Values values={values} />}
      {isOpen && (
        <Box ps="3" borderStartWidth="2px">
          <FieldList fields={fields} isRequest={isRequest} />
        </Box>
      )}
    </Flex>
  );
}

/** A schema's fields. A request marks its required fields and a response its optional ones. */
export function FieldList({
  fields,
  isRequest,
}: {
  fields: Field[];
  isRequest?: boolean;
}): ReactElement {
  return (
    <ul>
      {fields.map((field) => (
        <FieldRow key={field.name} {...field} isRequest={isRequest} isAlone={fields.length === 1} />
      ))}
    </ul>
  );
}

/** A whole body, or a named schema. */
export function SchemaView({
  schema,
  isRequest,
}: {
  schema: JsonSchema;
  isRequest?: boolean;
}): ReactElement {
  const { type, values, fields } = outline(schema, use(SchemasContext));
  return (
    <>
      {(type !== 'object' || fields.length === 0) && (
        <TypeLabel type={type === 'object' ? '{}' : type} />
      )}
      {values.length > 0 && <Values values={values} />}
      {fields.length > 0 && <FieldList fields={fields} isRequest={isRequest} />}
    </>
  );
}
