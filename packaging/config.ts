// electron-builder's settings, for all three systems.
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';

const here = (path: string) => join(import.meta.dirname, path);

export const config: Configuration = {
  appId: 'app.keystack.Keystack',
  productName: 'Keystack',
  icon: here('icon.png'),
  directories: { output: here('../dist'), buildResources: here('.') },
  // Every library is bundled already, so there are no modules to install or rebuild.
  beforeBuild: async () => false,
  publish: null,
  electronLanguages: ['en-US', 'en'],
  extraResources: ['LICENSE', 'THIRD-PARTY-NOTICES.md', 'licenses/*.txt'],
  fileAssociations: [{ ext: 'keystack', name: 'Keystack project', mimeType: 'application/x-keystack', role: 'Editor' }],
  electronFuses: {
    // The keystack command runs the launcher on the app's own Node.
    runAsNode: true,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    resetAdHocDarwinSignature: true,
  },
  linux: {
    // debian.ts wraps this folder, since electron-builder's own .deb needs tools that it downloads.
    target: 'dir',
    executableName: 'keystack-app',
    extraFiles: [{ from: here('linux/keystack'), to: 'keystack' }],
  },
  mac: {
    target: 'dmg',
    category: 'public.app-category.video',
    darkModeSupport: true,
    extraResources: [{ from: here('macos/keystack'), to: 'bin/keystack' }],
  },
  win: {
    target: 'nsis',
    // Beside Keystack.exe, the name would start that program instead.
    extraFiles: [{ from: here('windows/keystack.cmd'), to: 'bin/keystack.cmd' }],
  },
  nsis: {
    oneClick: false,
    perMachine: true,
    allowToChangeInstallationDirectory: true,
    include: here('windows/installer.nsh'),
  },
};
