export const logs = {
  search: 'Search',
  period: 'Period',
  refresh: 'Refresh',
  periods: {
    '1h': 'Last hour',
    '4h': 'Last 4 hours',
    '1d': 'Last 24 hours',
    '7d': 'Last 7 days',
    '30d': 'Last 30 days',
    '90d': 'Last 90 days',
  },
  useCommas: 'To match either value, separate them with a comma: key:a,b',
  knownKeys: 'Known criteria: {{keys}}',
  knownValues: 'Known values: {{values}}',
  widen: 'Search the last 90 days',
  clearSearch: 'Clear the search',
};
