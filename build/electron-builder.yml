# Each system builds its own installer, because npm installs only that system's native packages.
appId: app.hauldesk.desktop # The same as in electron/main.ts, or Windows shows no notifications.
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: build/icons/icon.png
directories:
  output: release
publish: null

# Peer dependencies are left out of the app, so package.json lists those of @peculiar/x509 itself.
files:
  - dist/{electron,renderer,server}/**
  - server/db/migrations/**
  - build/icons/icon.png
  - LICENSE
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node'
  - '!node_modules/**/*-musl/**'
  - '!node_modules/**/*.map'

# The native packages use N-API, so Node and Electron load the same binaries.
npmRebuild: false
asarUnpack:
  - '**/*.node'
  # Electron streams a packed file from a temporary copy, which the system may clear while the server is still up.
  - dist/renderer/**
afterPack: ./build/visual-c-runtime.mjs

electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: true
  perMachine: true # Changing the firewall takes an administrator.
  deleteAppDataOnUninstall: false
  include: build/installer.nsh

mac:
  target: dmg
  category: public.app-category.business
  extendInfo:
    NSLocalNetworkUsageDescription: Drivers' phones, other office PCs and the receipt printer connect to Hauldesk.

# The default runtime needs FUSE 2, which today's distributions no longer install.
toolsets:
  appimage: 1.0.3

linux:
  target: AppImage
  category: Office
