export * from './generate-sample-day.ts';
export { reportMailbox, sampleOrganisation } from './organisation.ts';
