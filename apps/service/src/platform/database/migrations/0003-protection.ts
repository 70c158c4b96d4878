export const protection = `
select;
`;
