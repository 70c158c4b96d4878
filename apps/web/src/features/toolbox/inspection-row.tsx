import { Box, Button, Flex, Spinner, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, type Failure } from '../../shared/api/failure.ts';
import { FileVerdictBadge } from '../../shared/files/file-verdict-badge.tsx';
import { useFormat } from '../../shared/i18n/format.ts';
import { reveal } from '../../shared/mail/hostile-text.ts';
import { RequestId } from '../../shared/ui/error-state.tsx';
import { enqueue, type Inspection } from './inspections.ts';

const faultsOfTheFile: Failure['code'][] = [
  'EMPTY_FILE',
  'FILE_UNSUPPORTED',
  'FILE_TOO_LARGE',
  'INSPECTION_FAILED',
];

function Fault({
  inspection,
  failure,
}: {
  inspection: Inspection;
  failure: Failure;
}): ReactElement {
  const { t } = useTranslation();
  const mayPass = !faultsOfTheFile.includes(failure.code);
  return (
    <Box role="alert" color="fg.error" fontSize="13px">
      {mayPass && <Text>{t('errors.INSPECTION_FAILED')}</Text>}
      {describeFailure(t, failure)}
      {mayPass && (
        <>
          <RequestId failure={failure} />
          <Button
            display="flex"
            mt="2"
            size="2xs"
            variant="outline"
            onClick={() => enqueue(inspection)}
          >
            {t('ui.retry')}
          </Button>
        </>
      )}
    </Box>
  );
}

interface InspectionRowProps {
  inspection: Inspection;
  isShown: boolean;
  onShow(): void;
}

export function InspectionRow({ inspection, isShown, onShow }: InspectionRowProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { file, progress, analysis, failure } = inspection;
  const name = <bdi>{reveal(file.name)}</bdi>;
  return (
    <Box
      as="li"
      position="relative"
      px="3"
      py="2"
      rounded="l2"
      bg={isShown ? 'accent.subtle' : undefined}
      _hover={analysis && !isShown ? { bg: 'bg.subtle' } : undefined}
    >
      <Flex align="center" gap="3">
        <Box flex="1" minW="0" fontWeight="medium" overflowWrap="anywhere">
          {analysis ? (
            <Box
              asChild
              textAlign="start"
              cursor="pointer"
              _after={{ content: '""', position: 'absolute', inset: '0' }}
            >
              <button type="button" aria-pressed={isShown} onClick={onShow}>
                {name}
              </button>
            </Box>
          ) : (
            name
          )}
        </Box>
        <Text hideBelow="sm" color="fg.muted" fontSize="xs">
          {format.bytes(file.size)}
        </Text>
        {analysis && <FileVerdictBadge verdict={analysis.verdict} />}
        {!analysis && !failure && (
          <Flex role="status" align="center" gap="2" color="fg.muted" fontSize="xs">
            <Spinner size="xs" />
            {progress < 1
              ? t('toolbox.sending', { percent: Math.floor(100 * progress) })
              : t('toolbox.inspecting')}
          </Flex>
        )}
      </Flex>
      {failure && <Fault inspection={inspection} failure={failure} />}
    </Box>
  );
}
