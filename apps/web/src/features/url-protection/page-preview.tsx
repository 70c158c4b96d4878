import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** Sample pages, as the gateway renders them. */
const samples = {
  warning: { tone: 'warning', reason: 'lookAlike', steps: ['report', 'continue'] },
  blocked: { tone: 'danger', reason: 'indicator', steps: [] },
  handOff: { tone: 'accent', reason: 'lookAlike', steps: ['isolate', 'report'] },
} as const;

export type PreviewedPage = keyof typeof samples;

interface PagePreviewProps {
  kind: PreviewedPage;
  header: string;
  footer: string;
  /** Whether remote isolation is on, without which a link cannot be reported. */
  hasIsolation: boolean;
}

function Destination(): ReactElement {
  const { t } = useTranslation();
  return (
    <Box mt="3" px="3" py="2" bg="bg.muted" rounded="l2" fontSize="xs" color="fg.muted">
      {t('clickPages.leadsTo')}
      <Text color="fg" fontFamily="mono" fontSize="sm" fontWeight="semibold">
        sign-in.example
      </Text>
      <Text fontFamily="mono">https://sign-in.example/account</Text>
    </Box>
  );
}

export function PagePreview({
  kind,
  header,
  footer,
  hasIsolation,
}: PagePreviewProps): ReactElement {
  const { t } = useTranslation();
  const { tone, reason, steps } = samples[kind];
  const offered = steps.filter((step) => hasIsolation || step !== 'report');
  const margin = { mx: '1', color: 'fg.muted', whiteSpace: 'pre-wrap' } as const;
  return (
    <Flex
      role="group"
      aria-label={t('urlProtection.pages.preview')}
      direction="column"
      gap="3"
      p="4"
      bg="bg.canvas"
      borderWidth="1px"
      rounded="l3"
      colorPalette={tone}
      overflowWrap="anywhere"
    >
      {header && <Text {...margin}>{header}</Text>}
      <Box
        p="4"
        bg="bg"
        borderWidth="1px"
        borderTop="4px solid"
        borderTopColor="colorPalette.fg"
        rounded="l3"
      >
        <Text color="colorPalette.fg" fontSize="lg" fontWeight="bold">
          {t(`clickPages.${kind}.title`)}
        </Text>
        <Text mt="2">{t(`clickPages.${kind}.text`)}</Text>
        <Text mt="2">{t(`clickPages.reasons.${reason}`)}</Text>
        <Destination />
        <Flex gap="2" mt="4" wrap="wrap" _empty={{ display: 'none' }}>
          {offered.map((step) => (
            <Text
              key={step}
              px="3"
              py="1.5"
              borderWidth="1px"
              borderColor={step === 'isolate' ? 'transparent' : 'fg.muted'}
              rounded="l2"
              fontWeight="medium"
              layerStyle={step === 'isolate' ? 'fill.solid' : undefined}
            >
              {t(`clickPages.steps.${step}`)}
            </Text>
          ))}
        </Flex>
      </Box>
      {footer && (
        <Text {...margin} fontSize="xs">
          {footer}
        </Text>
      )}
    </Flex>
  );
}
