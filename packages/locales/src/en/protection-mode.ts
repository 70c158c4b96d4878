export const protectionMode = {
  monitoring: 'Monitoring mode',
  protection: 'Protection mode',
};
