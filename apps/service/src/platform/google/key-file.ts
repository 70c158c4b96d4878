import { createPrivateKey } from 'node:crypto';
import { ApiError, emailField } from '@mailwarden/contracts';
import { z } from 'zod';

export interface ServiceAccountKey {
  clientEmail: string;
  clientId: string;
  privateKey: string;
}

/** The key file's `token_uri` is ignored: only the operator says where the service may connect. */
const keyFileSchema = z.object({
  type: z.literal('service_account'),
  client_email: emailField,
  client_id: z.string().regex(/^\w{1,100}$/),
  private_key: z.string(),
});

function attempt<Value>(read: () => Value, fault: string): Value {
  try {
    return read();
  } catch {
    // The original error is dropped, because it would quote the key.
    throw new ApiError('KEY_FILE_INVALID', fault);
  }
}

/** Reads the JSON key that Google Cloud gives for a service account. */
export function readKeyFile(text: string): ServiceAccountKey {
  const parsed = keyFileSchema.safeParse(attempt(() => JSON.parse(text.trim()), 'not JSON'));
  if (!parsed.success) {
    throw new ApiError('KEY_FILE_INVALID', ApiError.invalidInput(parsed.error).reason);
  }
  const { client_email: clientEmail, client_id: clientId, private_key: pem } = parsed.data;
  const key = attempt(() => createPrivateKey(pem), 'private_key: unreadable');
  if (key.asymmetricKeyType !== 'rsa')
    throw new ApiError('KEY_FILE_INVALID', 'private_key: not RSA');
  const privateKey = key.export({ type: 'pkcs8', format: 'pem' }).toString();
  return { clientEmail, clientId, privateKey };
}
