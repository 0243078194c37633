import { listColors, parsePalette } from '@/shaders/effects/palette-swap/palette';
import type { HexColor } from '@/shared/color';
import { createFileSource, createLayer, createProject } from '@/shared/create';
import { naming } from '@/shared/errors';
import { fileExtension, fileName } from '@/shared/paths';
import { useMedia } from '../../stores/document/media';
import { readPicture, useRendering } from '../../stores/viewer/rendering';

export const PALETTE_EXTENSIONS = ['gpl', 'hex', 'png'];

export const readPalette = (path: string): Promise<HexColor[]> =>
  naming(fileName(path), async () => {
    const media = useMedia();
    if (fileExtension(path) !== 'png') return parsePalette(await media.library.readText(path));
    const { width, height } = (await media.inspect({ path })).picture!;
    const project = createProject({ width, height, layers: [createLayer(createFileSource({ path }))] });
    return useRendering().withScene({ project, toleratesProblems: false }, async (scene, gpu) =>
      listColors(await readPicture(gpu, scene.picture)),
    );
  });
