// The arithmetic of Y'CbCr, as in ITU-R BT.601, BT.709 and BT.2020.

/** The red and blue shares of luma. */
const LUMA_SHARES = { bt601: [0.299, 0.114], bt709: [0.2126, 0.0722], bt2020: [0.2627, 0.0593] } as const;
const LIMITED = { black: 16, lumaSpan: 219, chromaSpan: 224 };

/** Uniforms that take samples, as GLSL reads them, to RGB. Bytes arrive as 0 to 1 and deeper samples as integers. */
export function yuvToRgb(matrix: keyof typeof LUMA_SHARES, range: 'limited' | 'full', bitDepth: number) {
  const [red, blue] = LUMA_SHARES[matrix];
  const green = 1 - red - blue;
  const [codesPerByte, top] = [2 ** (bitDepth - 8), 2 ** bitDepth - 1];
  const codesPerRead = bitDepth === 8 ? top : 1;
  const [black, lumaSpan, chromaSpan] =
    range === 'full'
      ? [0, top, top]
      : [LIMITED.black * codesPerByte, LIMITED.lumaSpan * codesPerByte, LIMITED.chromaSpan * codesPerByte];
  const perLuma = [1, 1, 1].map((share) => share / lumaSpan);
  const perBlue = [0, -blue / green, 1].map((share) => (share * 2 * (1 - blue)) / chromaSpan);
  const perRed = [1, -red / green, 0].map((share) => (share * 2 * (1 - red)) / chromaSpan);
  const neutral = 2 ** (bitDepth - 1);
  return {
    uToRgb: [...perLuma, ...perBlue, ...perRed].map((weight) => weight * codesPerRead),
    uRgbOffset: perLuma.map((weight, channel) => -weight * black - (perBlue[channel]! + perRed[channel]!) * neutral),
    uAlphaScale: codesPerRead / top,
  };
}
