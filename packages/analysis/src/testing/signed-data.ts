import {
  Set as Asn1Set,
  type AsnType,
  Constructed,
  Integer,
  ObjectIdentifier,
  OctetString,
  Sequence,
} from 'asn1js';

const dataType = '1.2.840.113549.1.7.1';
const contextSpecific = 3;

function sequence(value: AsnType[], isIndefiniteForm: boolean): AsnType {
  return new Sequence({ value, lenBlock: { isIndefiniteForm } });
}

function contentInfo(type: string, content: AsnType | null, isIndefiniteForm: boolean): AsnType {
  const idBlock = { tagClass: contextSpecific, tagNumber: 0 };
  const tagged = content
    ? [new Constructed({ idBlock, lenBlock: { isIndefiniteForm }, value: [content] })]
    : [];
  return sequence([new ObjectIdentifier({ value: type }), ...tagged], isIndefiniteForm);
}

function octets(bytes: Buffer, chunkBytes?: number): OctetString {
  if (!chunkBytes) return new OctetString({ valueHex: new Uint8Array(bytes) });
  const value = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, index) =>
    octets(bytes.subarray(index * chunkBytes, (index + 1) * chunkBytes)),
  );
  return new OctetString({ value, isConstructed: true, isIndefiniteForm: true });
}

/**
 * CMS signed-data with no signer, and with no content for null. It is DER, or with `chunkBytes`
 * the indefinite-length BER that Outlook writes.
 */
export function signedData(content: string | Buffer | null, chunkBytes?: number): Buffer {
  const isStreamed = chunkBytes !== undefined;
  const inner = content === null ? null : octets(Buffer.from(content), chunkBytes);
  const fields = [
    new Integer({ value: 1 }),
    new Asn1Set(),
    contentInfo(dataType, inner, isStreamed),
    new Asn1Set(),
  ];
  const signed = contentInfo('1.2.840.113549.1.7.2', sequence(fields, isStreamed), isStreamed);
  return Buffer.from(signed.toBER());
}

/** The outside of CMS enveloped-data, which is all that anyone without the key can read. */
export function envelopedData(): Buffer {
  const fields = sequence([new Integer({ value: 0 }), new Asn1Set()], false);
  return Buffer.from(contentInfo('1.2.840.113549.1.7.3', fields, false).toBER());
}
