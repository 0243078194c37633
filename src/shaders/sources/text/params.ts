import { pixels } from '@/shared/layer-params';
import { choice, color, number, text, toggle, type Values } from '@/shared/params';

export const params = {
  text: text({ label: 'Text', help: 'The words.', initial: 'Title', editor: 'multiline' }),
  font: text({ label: 'Font', help: 'A font installed on this computer.', initial: 'sans-serif', editor: 'font' }),
  size: pixels('Size', 'The height of the letters.', 96, 400, 1),
  bold: toggle({ label: 'Bold', help: 'Heavier letters.', initial: true }),
  italic: toggle({ label: 'Italic', help: 'Slanted letters.', initial: false }),
  color: color({ label: 'Colour', help: 'The fill.', initial: '#ffffff', hasAlpha: true }),
  align: choice({
    label: 'Align',
    help: 'How lines sit against each other.',
    options: { left: 'Left', center: 'Centre', right: 'Right' },
    initial: 'center',
  }),
  lineHeight: number({ label: 'Line height', help: 'Line spacing.', initial: 1.2, min: 0.5, max: 3, unit: '×' }),
  outlineWidth: pixels('Outline', 'The width of a border around the letters.', 0, 40),
  outlineColor: color({ label: 'Outline colour', help: 'The border.', initial: '#000000', hasAlpha: true }),
};

export type Text = Values<typeof params>;
