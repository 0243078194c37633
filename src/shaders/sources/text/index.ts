import { defineSource, sizeAt } from '../../core/source';
import { AS_FOUND, framePicture } from '../../frames/picture';
import { isMissing } from './fonts';
import { measureText, textFrame, textOrigin } from './letters';
import { params } from './params';

export const text = defineSource({
  type: 'text',
  params,
  size: (context) => measureText(context.params),
  isVector: () => true,
  draw: ({ params: values, size, density }) => ({
    picture: framePicture(textFrame(values, size, density), AS_FOUND, sizeAt(size, density), density),
    density,
  }),
  caption: (values) => values.text,
  warnings: ({ font }) => (isMissing(font) ? [`the font “${font}” is not installed, so sans-serif stands in.`] : []),
  origin: textOrigin,
  isHitInBox: true,
});
