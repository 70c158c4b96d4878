import { z } from 'zod';
import type { Permission } from '../access.ts';
import { exportOptions } from '../log.ts';
import { download, query } from '../operation.ts';
import { report, reportInput } from './reports/report.ts';
import { scheduleOperations } from './reports/schedules.ts';

const exportInput = reportInput.extend({
  format: z.enum(['pdf', 'csv']).default('pdf'),
  language: exportOptions.shape.language,
});
export type ReportExportInput = z.output<typeof exportInput>;

const read = (path: string, permission: Permission, summary: string) =>
  query({ summary, permission, path: `/reports/${path}`, input: reportInput, output: report });

const file = (path: string, permission: Permission) =>
  download({
    summary: `Download the ${path} report, as PDF or CSV`,
    permission,
    path: `/reports/${path}/export`,
    input: exportInput,
  });

export const reportsContract = {
  threats: read('threats', 'reports.threats', 'Count threats by kind, target and sender'),
  lowPriority: read(
    'low-priority',
    'reports.lowPriority',
    'Count low-priority mail by class and sender',
  ),
  autoRemediation: read(
    'auto-remediation',
    'reports.autoRemediation',
    'Count the mail that auto-remediation pulled',
  ),
  addedValue: read(
    'added-value',
    'reports.addedValue',
    'Count the threats that the provider let into the inbox',
  ),
  exportThreats: file('threats', 'reports.exportThreats'),
  exportLowPriority: file('low-priority', 'reports.exportLowPriority'),
  exportAutoRemediation: file('auto-remediation', 'reports.exportAutoRemediation'),
  exportAddedValue: file('added-value', 'reports.exportAddedValue'),
  ...scheduleOperations,
};

export const reportExports = {
  threats: reportsContract.exportThreats,
  lowPriority: reportsContract.exportLowPriority,
  autoRemediation: reportsContract.exportAutoRemediation,
  addedValue: reportsContract.exportAddedValue,
};
