import type { Person } from '@mailwarden/analysis';
import { domainOf } from '@mailwarden/validation';
import type { PlannedMessage } from './plan-day.ts';
import { Random } from './random.ts';
import type { Setting } from './storyline.ts';

/** The ranges that RFC 5737 reserves for documentation. */
const networks = ['192.0.2', '198.51.100', '203.0.113'];

export function senderDomain({ from }: Setting): string {
  return domainOf(from.address);
}

function mailDate(date: Date): string {
  return date.toUTCString().replace('GMT', '+0000');
}

/** A server keeps its address from one message to the next. */
function addressOf(server: string): string {
  const random = new Random(server);
  return `${random.pick(networks)}.${random.integer(2, 254)}`;
}

function results(setting: Setting): string[] {
  const { checks = 'pass', from } = setting;
  const domain = senderDomain(setting);
  return [
    checks === 'pass' ? `dkim=pass header.i=@${domain} header.s=mail` : 'dkim=none',
    `spf=${checks} smtp.mailfrom=${from.address}`,
    `dmarc=${checks} header.from=${domain}`,
  ];
}

/** What Google writes as it takes a message for `address` from the setting's sender. */
function hop(planned: PlannedMessage, address: string, queueId: string): string[] {
  const { setting, arrivedAt, details } = planned;
  const server =
    setting.checks === 'fail'
      ? `vps${details.number}.rented-hosts.test`
      : `mail.${senderDomain(setting)}`;
  return [
    `Received: from ${server} (${server}. [${addressOf(server)}])`,
    `        by mx.google.com with ESMTPS id ${queueId}`,
    `        for <${address}>;`,
    `        ${mailDate(arrivedAt)}`,
    ['Authentication-Results: mx.google.com', ...results(setting)].join(';\r\n       '),
  ];
}

function directly(planned: PlannedMessage, queueId: string): string[] {
  const { setting, recipient } = planned;
  return [`Return-Path: <${setting.from.address}>`, ...hop(planned, recipient.address, queueId)];
}

/** A group sends the message again, under a bounce address of its own. */
function throughGroup(planned: PlannedMessage, group: Person, queueId: string): string[] {
  const bounces = { ...group, address: group.address.replace('@', `+bnc${queueId}@`) };
  return [
    ...directly({ ...planned, setting: { from: bounces } }, queueId),
    ...hop(planned, group.address, queueId),
    `X-Original-Sender: ${planned.setting.from.address}`,
    `Mailing-list: list ${group.address}; contact ${group.address.replace('@', '+owners@')}`,
  ];
}

/** What Google's servers write on top of a message as they deliver it. */
export function deliveryHeaders(planned: PlannedMessage, queueId: string): string {
  const { group } = planned.setting;
  const route = group ? throughGroup(planned, group, queueId) : directly(planned, queueId);
  return [`Delivered-To: ${planned.recipient.address}`, ...route, ''].join('\r\n');
}
