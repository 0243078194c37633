const LONGEST_SUM = 200;

/** Works out a typed sum such as `1920/2` or `-(3+4)*2`. A comma is a decimal point, and a trailing unit is ignored. */
export function calculate(text: string): number | undefined {
  if (text.length > LONGEST_SUM) return undefined;
  const tokens: string[] =
    text
      .replaceAll(',', '.')
      .replace(/(%|°|×|px|s|stops)\s*$/, '')
      .match(/\d*\.?\d+\.?|\S/g) ?? [];
  const take = (...symbols: string[]) => (symbols.includes(tokens[0]!) ? tokens.shift() : undefined);

  function factor(): number {
    const sign = take('+', '-');
    if (sign) return sign === '-' ? -factor() : factor();
    if (!take('(')) return Number(tokens.shift());
    const inside = sum();
    return take(')') ? inside : NaN;
  }

  function product(): number {
    let value = factor();
    for (let operator; (operator = take('*', '/'));) value = operator === '*' ? value * factor() : value / factor();
    return value;
  }

  function sum(): number {
    let value = product();
    for (let operator; (operator = take('+', '-'));) value += operator === '+' ? product() : -product();
    return value;
  }

  const value = sum();
  return tokens.length === 0 && Number.isFinite(value) ? value : undefined;
}
