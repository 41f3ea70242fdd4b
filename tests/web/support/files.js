/** A made-up file with gaps, a few wild fares, and three classes of which the survivors are the fewer. */
export function passengers(rowCount = 300) {
  const row = (index) =>
    [
      `P${index + 1}`,
      index % 3 === 0 ? 'female' : 'male',
      index % 7 === 2 ? '' : 18 + ((index * 37) % 50),
      index % 60 === 11 ? '900.00' : (8 + ((index * 53) % 400) / 10).toFixed(2),
      ['Cork', 'Brest', 'Dover', 'Dover'][(index * 7) % 4],
      (index * 11) % 13 < 3 ? 1 : 0,
    ].join(',');
  return `name,sex,age,fare,port,survived\n${Array.from({ length: rowCount }, (_, index) => `${row(index)}\n`).join('')}`;
}
