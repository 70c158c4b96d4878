export const identity = `
select;
`;
