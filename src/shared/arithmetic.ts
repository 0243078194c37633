const LONGEST_SUM = 200;

/** A number with its marks and its unit, or else one symbol. A space or an apostrophe may part thousands. */
const TOKEN = /([.,]?\d(?:[\d.,:]|[\s'’](?=\d{3}(?!\d)))*)\s*([a-z]+|[%°]|×(?!\s*[\d(]))?|\S/g;

export interface Quantity {
  /** As typed, such as `1,280.5` or `1:30`. */
  readonly digits: string;
  /** In lower case, or '' for none. */
  readonly unit: string;
  /** It multiplies or divides what came before. */
  readonly isFactor: boolean;
}

/** Works out a typed sum such as `1920/2` or `-(3+4)*2`. `valueOf` gives NaN for a quantity that it cannot read. */
export function calculate(text: string, valueOf: (quantity: Quantity) => number): number | undefined {
  if (text.length > LONGEST_SUM) return undefined;
  const tokens = [...text.toLowerCase().replaceAll('−', '-').matchAll(TOKEN)];
  const take = (...symbols: string[]) => (symbols.includes(tokens[0]?.[0] ?? '') ? tokens.shift()![0] : undefined);

  /** Quantities with units add up, as in `1m 30s`. */
  function quantity(isFactor: boolean): number {
    const [, digits, unit = ''] = tokens.shift() ?? [];
    if (digits === undefined) return NaN;
    return valueOf({ digits, unit, isFactor }) + (unit && tokens[0]?.[2] ? quantity(isFactor) : 0);
  }

  function factor(isFactor: boolean): number {
    const sign = take('+', '-');
    if (sign) return sign === '-' ? -factor(isFactor) : factor(isFactor);
    if (!take('(')) return quantity(isFactor);
    const inside = sum();
    return take(')') ? inside : NaN;
  }

  function product(): number {
    let value = factor(false);
    for (let operator; (operator = take('*', '×', '/'));)
      value = operator === '/' ? value / factor(true) : value * factor(true);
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

export const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));
