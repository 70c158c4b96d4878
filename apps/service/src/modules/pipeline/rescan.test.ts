import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { emailsContract, remediationsContract } from '@mailwarden/contracts';
import { makeMessage, startClamd, startRspamd, testVirus } from '@mailwarden/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { describeOnEitherEngine } from '../../testing/engines.ts';
import { maildirSystem, openOffice } from '../../testing/mail-systems.ts';
import { useService } from '../../testing/service.ts';

const [clamd, rspamd] = await Promise.all([startClamd(), startRspamd()]);
afterAll(() => Promise.all([clamd?.stop(), rspamd?.stop()]));

/** Stands before a real engine. It resets every call while it is down, and notes what it passes on. */
async function startSwitch(url) {
  const engine = new URL(url ?? 'tcp://127.0.0.1:0');
  const state = { isUp: false, heard: '', url: '' };
  const server = createServer((caller) => {
    if (!state.isUp) return caller.once('data', () => caller.resetAndDestroy());
    const upstream = connect(Number(engine.port), engine.hostname);
    for (const socket of [caller, upstream]) socket.on('error', () => {});
    caller
      .on('data', (bytes) => (state.heard += bytes))
      .pipe(upstream)
      .pipe(caller);
  }).on('connection', (caller) => caller.on('error', () => {}));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => void server.close());
  state.url = `${engine.protocol}//127.0.0.1:${server.address().port}`;
  return state;
}
const [toClamd, toRspamd] = [await startSwitch(clamd?.url), await startSwitch(rspamd?.url)];

const gtube = 'XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X';
const hop =
  'Received: from greeting.example (out.supplier.example [192.0.2.1]) by mx.company.example';

describe.skipIf(!clamd || !rspamd)('engines that were down', () => {
  describeOnEitherEngine((location) => {
    const service = useService(location, { CLAMD_URL: toClamd.url, RSPAMD_URL: toRspamd.url });

    test('convict the first copy of a message when they scan a later one', async () => {
      toClamd.isUp = toRspamd.isUp = false;
      const { user, stores, logged } = await openOffice(service, maildirSystem(location));
      const message = makeMessage({ html: testVirus.content });
      await user.importFile(message);
      await service.db.updateTable('examinations').set({ rescanAt: null }).execute();

      toClamd.isUp = true;
      stores[0].deliver(message);
      expect(await logged(2)).toMatchObject(Array(2).fill({ verdict: 'malware' }));
    });

    test('scan what they missed, each when it is back, and the verdict follows', async () => {
      toClamd.isUp = toRspamd.isUp = false;
      const { user, stores, logged, layout, protect, setPolicy } = await openOffice(
        service,
        maildirSystem(location),
      );
      await protect();
      await setPolicy('antimalware', 'malware', { action: 'moveToTrash', autoRemediation: true });
      stores[0].deliver(makeMessage({ subject: 'Virus', html: testVirus.content }));
      await user.importFile(`From: a@a.example\nSubject: Junk\n\n${gtube}\n`);
      await user.importFile(
        makeMessage({ subject: 'Honest', headers: [hop, 'MIME-Version: 1.0'] }),
      );
      await logged(3, 'verdict:legit unscanned:engine');

      // A start runs each scheduled job, which spares the test a minute's wait.
      toClamd.isUp = true;
      await service.restart();
      await logged(1, 'verdict:malware unscanned:engine pulledFor:rescan');
      expect(await layout()).toEqual(['Virus in Trash']);
      expect((await user.call(remediationsContract.list)).items).toMatchObject([
        { origin: 'auto', cause: 'rescan' },
      ]);

      toRspamd.isUp = true;
      await service.restart((db) =>
        db
          .updateTable('examinations')
          .set({ rescanAt: new Date() })
          .where('rescanAt', 'is not', null)
          .execute(),
      );
      const [honest, junk, virus] = await logged(3, '-unscanned:any');
      expect([honest.verdict, junk.verdict, virus.verdict]).toEqual(['legit', 'spam', 'malware']);
      expect((await user.call(emailsContract.get, honest)).reasons).toMatchObject([
        { code: 'nothingSuspicious' },
      ]);
      expect(toRspamd.heard).toMatch(/^hostname: out\.supplier\.example\r$/im);
    });
  });
});
