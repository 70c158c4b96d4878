import { Box, Grid, Stack, Text } from '@chakra-ui/react';
import {
  gmailCategories,
  isFolderName,
  isGmailCategory,
  type MailAction,
  mailActions,
  maxFolderLength,
  type Policy,
  type PolicyName,
  type PolicySection,
} from '@mailwarden/validation';
import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { describePolicy, describeTreatment } from '../../shared/protection/wording.ts';
import { Select } from '../../shared/ui/select.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { Toggle } from '../../shared/ui/toggle.tsx';

interface PolicyRowProps {
  section: PolicySection;
  name: PolicyName;
  policy: Policy;
  onChange(policy: Policy): void;
}

export function isComplete({ destination }: Policy): boolean {
  return destination === null || isGmailCategory(destination) || isFolderName(destination.trim());
}

/** Each Gmail category is offered as an action of its own, where mail is sorted or already goes. */
function ActionSelect({ section, policy, onChange }: PolicyRowProps): ReactElement {
  const { t } = useTranslation();
  const { action, destination } = policy;
  const categories = gmailCategories
    .filter((category) => section === 'classification' || category === destination)
    .map((value) => ({
      value,
      title: describeTreatment(t, { action: 'move', destination: value }),
    }));
  const actions = mailActions.map((value) => ({ value, title: t(`mailTerms.actions.${value}`) }));

  function choose(value: MailAction | (typeof categories)[number]['value']): void {
    if (isGmailCategory(value)) onChange({ ...policy, action: 'move', destination: value });
    else onChange({ ...policy, action: value, destination: value === 'move' ? '' : null });
  }

  return (
    <Select
      label={t('emailProtection.action')}
      options={[...actions.slice(0, 1), ...categories, ...actions.slice(1)]}
      value={isGmailCategory(destination) ? destination : action}
      onChange={choose}
    />
  );
}

export function PolicyRow(props: PolicyRowProps): ReactElement {
  const { name, policy, onChange } = props;
  const { t } = useTranslation();
  const titleId = useId();
  const { action, destination } = policy;
  return (
    <Grid
      role="group"
      aria-labelledby={titleId}
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 18rem auto' }}
      alignItems="start"
      columnGap="6"
      rowGap="2"
      py="3"
      borderTopWidth="1px"
    >
      <Box>
        <Text id={titleId} fontWeight="medium">
          {describePolicy(t, name)}
        </Text>
        <Text color="fg.muted" fontSize="xs">
          {t(`emailProtection.meanings.${name}`)}
        </Text>
      </Box>
      <Stack gap="2">
        <ActionSelect {...props} />
        {destination !== null && !isGmailCategory(destination) && (
          <TextInput
            required
            hideLabel
            size="sm"
            label={t('emailProtection.folder')}
            placeholder={t('emailProtection.folder')}
            maxLength={maxFolderLength}
            error={destination !== '' && !isComplete(policy) && t('emailProtection.invalidFolder')}
            value={destination}
            onChange={(folder) => onChange({ ...policy, destination: folder })}
          />
        )}
        {action === 'hardDelete' && (
          <Text color="fg.error" fontSize="xs">
            {t('emailProtection.hardDeleteWarning')}
          </Text>
        )}
      </Stack>
      <Box pt="1.5">
        <Toggle
          label={t('emailProtection.autoRemediation')}
          checked={policy.autoRemediation}
          onChange={(autoRemediation) => onChange({ ...policy, autoRemediation })}
        />
      </Box>
    </Grid>
  );
}
