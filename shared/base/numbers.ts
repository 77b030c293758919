/** A plain decimal number, or NaN. `Number` alone also takes "", "0x10" and "Infinity". */
export function parseDecimal(text: string): number {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?$/i.test(text.trim()) ? Number(text) : NaN
}

/** A number with a decimal point or comma, or NaN. Groups of thousands count only where they cannot be a fraction. */
export function parseLocalNumber(field: string): number {
  const plain = parseDecimal(field)
  if (!Number.isNaN(plain)) return plain
  const text = field
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/(?<=\d)[\s'’](?=\d{3}(\D|$))/g, '')
  if (/^[+-]?\d{1,3}(,\d{3})+\.\d+$/.test(text)) return parseDecimal(text.replaceAll(',', ''))
  if (/^[+-]?\d{1,3}(\.\d{3})+,\d+$/.test(text)) return parseDecimal(text.replaceAll('.', '').replace(',', '.'))
  return parseDecimal(text.replace(',', '.'))
}
