import { decisive, type Finding, finding } from './finding.ts';

export type EngineName = 'ClamAV' | 'Rspamd' | 'DNS';

/** What an outside engine said. One that found nothing makes no report. */
export type EngineReport =
  | { kind: 'signature'; name: string }
  | { kind: 'score'; score: number; advice: 'reject' | 'mark' }
  | { kind: 'unavailable' | 'incomplete'; engine: EngineName };

/** ClamAV also has signatures for phishing, and for tools that are merely unwanted. */
function weighSignature(signature: string): Finding {
  if (/^(?:PUA|Heuristics)\./.test(signature)) {
    const weights = /phishing/i.test(signature) ? { phishing: 60 } : { malware: 60 };
    return finding('virusSignature', { signature }, weights);
  }
  const weights = /\.phish/i.test(signature) ? { phishing: decisive } : { malware: decisive };
  return { ...finding('virusSignature', { signature }, weights), isCertain: true };
}

export function weighReport(report: EngineReport): Finding[] {
  if (report.kind === 'signature') return [weighSignature(report.name)];
  if (report.kind === 'score') {
    const spam = report.advice === 'reject' ? decisive : 60;
    return [finding('rspamdScore', { score: report.score.toFixed(1) }, { spam })];
  }
  const code = report.kind === 'unavailable' ? 'engineUnavailable' : 'engineIncomplete';
  return [finding(code, { engine: report.engine }, {})];
}
