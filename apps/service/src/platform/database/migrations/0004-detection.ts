export const detection = `
select;
`;
