/** What belongs to this PC rather than to the company. */
export type DesktopPreferences = {
  startAtLogin: boolean;
  keepAwake: boolean;
  notifications: boolean;
  /** The `name` of the installed receipt printer, or null while none is chosen. */
  printerName: string | null;
};

/** The preferences as they stand. `startAtLogin` is what the system says, whatever was asked of it. */
export type DesktopState = DesktopPreferences & { isOnBattery: boolean };

export type InstalledPrinter = { name: string; displayName: string };

export type PrintRequest = {
  /** A whole document with its styles and pictures inline. It runs no script and loads nothing. */
  html: string;
  paperWidthMm: 58 | 80;
};

/** `sent` means that the system's print queue took the job, which is all that can be known. */
export type PrintOutcome = 'sent' | 'cancelled' | 'no-printer-chosen' | 'printer-missing' | 'timed-out' | 'failed';

/** The few things only the desktop app can do. Data goes over HTTP, and downloads get a save dialog by themselves. */
export type DesktopBridge = {
  getPreferences(): Promise<DesktopState>;
  setPreferences(changes: Partial<DesktopPreferences>): Promise<DesktopState>;
  listPrinters(): Promise<InstalledPrinter[]>;
  /** Prints on the chosen printer, with no dialog. */
  printHtml(request: PrintRequest): Promise<PrintOutcome>;
  /** Makes the menu, tray and dialogs follow the interface's language. */
  setLanguage(language: 'en' | 'es'): Promise<void>;
  openDataFolder(): Promise<void>;
  /** Calls back when the menu or a notification asks for a page. Returns the way to stop listening. */
  onNavigate(listener: (path: string) => void): () => void;
};
