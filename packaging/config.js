// electron-builder's settings, for all three systems.
import { join } from 'node:path';

const here = (path) => join(import.meta.dirname, path);

export const config = {
  appId: 'app.keystack.Keystack',
  productName: 'Keystack',
  icon: here('icon.png'),
  directories: { output: here('../dist'), buildResources: here('.') },
  // Every library is bundled already, so there are no modules to install or rebuild.
  beforeBuild: async () => false,
  publish: null,
  electronLanguages: ['en-US', 'en'],
  extraResources: ['LICENSE', 'THIRD-PARTY-NOTICES.md'],
  fileAssociations: [{ ext: 'keystack', name: 'Keystack project', mimeType: 'application/x-keystack', role: 'Editor' }],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    resetAdHocDarwinSignature: true,
  },
  linux: {
    // debian.js wraps this folder, since electron-builder's own .deb needs tools that it downloads.
    target: 'dir',
    executableName: 'keystack-app',
    extraFiles: [{ from: here('linux/keystack'), to: 'keystack' }],
  },
  mac: { target: 'dmg', category: 'public.app-category.video', darkModeSupport: true },
  win: { target: 'nsis' },
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
};
