export const workspaces = {
  current: 'Workspace: {{name}}',
  title: 'Workspaces',
  sample: 'Sample',
  sampleNotice:
    'This is a sample workspace. Its people and mail are made up; the verdicts are real.',
  leaveSample: 'Go to your own workspace',
};
