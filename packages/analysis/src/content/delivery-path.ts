import { parseReceived, timeOfReceived } from '../authentication/received.ts';
import { type Header, isNamed } from '../parsing/parsed-message.ts';

interface DeliveryHop {
  from: string | null;
  ip: string | null;
  by: string | null;
  protocol: string | null;
  at: string | null;
}

function toHop({ value }: Header): DeliveryHop {
  const { by, clientIp } = parseReceived(value);
  const withoutComments = value.replace(/\([^()]*\)/g, ' ');
  return {
    from: /^\s*from\s+([^\s;()]+)/i.exec(value)?.[1] ?? null,
    ip: clientIp,
    by: by || null,
    protocol: /\swith\s+([\w-]+)/i.exec(withoutComments)?.[1] ?? null,
    at: value.includes(';') ? timeOfReceived(value) : null,
  };
}

/**
 * The servers that a message says it passed, the earliest first. A sender can forge the early ones.
 */
export function readDeliveryPath(headers: readonly Header[]): DeliveryHop[] {
  return headers
    .filter((header) => isNamed(header, 'received'))
    .map(toHop)
    .reverse();
}
