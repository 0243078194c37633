import { MEDIA_SETTINGS, type MediaSetting, type Project } from '../project';
import { updateProject, type Edit } from './edit';

const FIELDS_OF: Record<MediaSetting, readonly (keyof Project)[]> = {
  size: ['width', 'height'],
  fps: ['fps'],
  duration: ['duration'],
};

/** For what the artist chose, which no import changes afterwards. */
export const chooseSettings =
  (fields: Partial<Project>): Edit =>
  (project) => {
    const chosen = MEDIA_SETTINGS.filter((setting) => FIELDS_OF[setting].some((name) => name in fields));
    const fromMedia = project.fromMedia.filter((setting) => !chosen.includes(setting));
    return updateProject(fromMedia.length < project.fromMedia.length ? { ...fields, fromMedia } : fields)(project);
  };
