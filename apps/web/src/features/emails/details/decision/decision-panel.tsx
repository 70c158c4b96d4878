import { Badge, Link, Skeleton, Stack, Text } from '@chakra-ui/react';
import type { EmailDecision } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router';
import { trpc } from '../../../../shared/api/client.ts';
import { pages } from '../../../../shared/navigation/pages.ts';
import { describeTreatment } from '../../../../shared/protection/wording.ts';
import { useAccess } from '../../../../shared/session/access.ts';
import { Panel } from '../../../../shared/ui/panel.tsx';
import { PanelFailure } from '../../../../shared/ui/panel-failure.tsx';
import { isUnsupported } from '../unsupported.ts';
import { explain, findSetting } from './explain.ts';

function Decision({ decision }: { decision: EmailDecision }): ReactElement {
  const { t } = useTranslation();
  const access = useAccess();
  const setting = findSetting(decision);
  return (
    <Stack gap="1" overflowWrap="anywhere">
      <Text fontWeight="medium">{describeTreatment(t, decision)}</Text>
      {explain(t, decision).map((line) => (
        <Text key={line}>{line}</Text>
      ))}
      {decision.action !== 'noAction' && (
        <Text color="fg.muted" fontSize="xs">
          {t(`decision.outcomes.${decision.mode}`)}
        </Text>
      )}
      {setting && !access.denial(pages[setting.page].permission) && (
        <Link asChild alignSelf="start" color="accent.fg" fontSize="xs">
          <RouterLink to={{ pathname: pages[setting.page].path, search: setting.query }}>
            {t('decision.open', { page: t(`pages.${setting.page}`) })}
          </RouterLink>
        </Link>
      )}
    </Stack>
  );
}

/** What the workspace's lists and policies called for, and why. */
export function DecisionPanel({ emailId }: { emailId: string }): ReactElement | null {
  const { t } = useTranslation();
  const { data, error, refetch } = trpc.emailProtection.getDecision.useQuery({ id: emailId });
  if (isUnsupported(error)) return null;
  return (
    <Panel
      title={t('decision.title')}
      action={data && <Badge colorPalette="neutral">{t(`protectionMode.${data.mode}`)}</Badge>}
    >
      {data && <Decision decision={data} />}
      {!data && !error && <Skeleton height="10" />}
      {!data && error && <PanelFailure error={error} onRetry={refetch} />}
    </Panel>
  );
}
