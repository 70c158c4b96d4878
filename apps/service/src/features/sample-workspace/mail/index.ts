export { generateSampleDay, type SampleMessage } from './generate-sample-day.ts';
export { sampleOrganisation } from './organisation.ts';
