import { Button, Wrap } from '@chakra-ui/react';
import { Bug } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionIndicator } from '../../src/shared/ui/action-indicator.tsx';
import { Paging } from '../../src/shared/ui/paging.tsx';
import { Popover } from '../../src/shared/ui/popover.tsx';
import { type RouteTab, RouteTabs } from '../../src/shared/ui/route-tabs.tsx';
import { StatusIndicator } from '../../src/shared/ui/status-indicator.tsx';
import { showErrorToast, showToast } from '../../src/shared/ui/toasts.ts';
import { Tooltip } from '../../src/shared/ui/tooltip.tsx';
import { Exhibit } from './exhibit.tsx';

const longText = 'A text that is far too long to fit on one line of anything in this gallery';

export function Indicators(): ReactElement {
  return (
    <Exhibit title="Indicators">
      <Wrap gap="4">
        <StatusIndicator status="active" />
        <StatusIndicator status="pending" />
        <StatusIndicator status="expired" />
        <StatusIndicator status="suspended" />
        <StatusIndicator status="regular" />
        <ActionIndicator outcome="passed" />
        <ActionIndicator outcome="failed" />
      </Wrap>
    </Exhibit>
  );
}

export function Overlays(): ReactElement {
  return (
    <Exhibit title="Overlays">
      <Wrap>
        <Tooltip content={longText}>
          <Button variant="outline">Tooltip</Button>
        </Tooltip>
        <Popover title="Short" trigger={<Button variant="outline">Short popover</Button>}>
          Text
        </Popover>
        <Popover title="Long" trigger={<Button variant="outline">Long popover</Button>}>
          {longText}
        </Popover>
        <Button variant="outline" onClick={showErrorToast}>
          Error toast
        </Button>
        <Button
          variant="outline"
          onClick={() => showToast({ type: 'success', title: 'Saved', duration: Infinity })}
        >
          Lasting toast
        </Button>
      </Wrap>
    </Exhibit>
  );
}

const tabs: RouteTab[] = [
  { path: '/', label: 'A' },
  { path: '/long', label: longText },
  {
    value: 'bug',
    path: '/?bug',
    label: 'Bug',
    icon: <Bug />,
    iconColor: 'fg.error',
    testId: 'bug',
  },
];

export function Tabs(): ReactElement {
  return (
    <Exhibit title="Tabs">
      <RouteTabs label="Regular tabs" tabs={tabs} />
      <RouteTabs label="Compact tabs" compact value="bug" tabs={tabs} />
    </Exhibit>
  );
}

export function Pages(): ReactElement {
  const [page, setPage] = useState<number>();
  const [perPage, setPerPage] = useState<number>();
  return (
    <Exhibit title="Paging">
      <Paging
        total={195}
        page={page}
        perPage={perPage}
        onPageChange={setPage}
        onPerPageChange={setPerPage}
      />
    </Exhibit>
  );
}
