import { Button, Flex } from '@chakra-ui/react';
import { CalendarRange } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useFormat } from '../i18n/format.ts';
import { useTools } from '../log/fetched-tools.ts';
import { PeriodSelect } from '../log/period-select.tsx';
import type { WindowState } from './report-window.ts';

/** The periods and the custom range of the logs, for a report. */
export function WindowPicker({ input, choose }: WindowState): ReactElement {
  const format = useFormat();
  const [isAsking, setAsking] = useState(false);
  const [ask, close] = [() => setAsking(true), () => setAsking(false)];
  const tools = useTools(isAsking, close);
  return (
    <Flex wrap="wrap" justify="end" gap="2">
      {input.since && input.until && (
        <Button size="sm" variant="ghost" color="fg.muted" fontWeight="normal" onClick={ask}>
          <CalendarRange />
          {format.range(input.since, input.until)}
        </Button>
      )}
      <Flex width="12rem">
        <PeriodSelect view={input} onChange={(period) => choose({ period })} onAskForRange={ask} />
      </Flex>
      {isAsking && tools && <tools.RangeDialog view={input} onApply={choose} onClose={close} />}
    </Flex>
  );
}
