export const addOns = {
  names: {
    t2i: 'Threat intelligence and investigation',
    rbi: 'Remote browser isolation',
  },
  locked: 'add-on required',
  needed: 'This page needs an add-on that your workspace does not have.',
  learnMore: 'About this add-on',
  loadFailed: 'The add-ons could not be loaded, so some pages may not open.',
};
