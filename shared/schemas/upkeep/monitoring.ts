import { z } from 'zod';
import { choice, instant, note } from '../fields.ts';

const MAX_SYMPTOMS = 50;

/** Worst first. */
export const severities = ['critical', 'high', 'medium', 'low'] as const;
export type Severity = (typeof severities)[number];

export const diagnosticCategories = ['general', 'performance', 'database', 'authentication', 'photos', 'sync'] as const;
const categories = [...diagnosticCategories, 'operations', 'integrations'] as const;
export type Category = (typeof categories)[number];

/** In the order in which Monitoring lists them. */
export const checkIds = [
  'database',
  'disk',
  'journal',
  'clock',
  'localBackup',
  'secondBackup',
  'lostFiles',
  'importLostRows',
  'thumbnails',
  'temporaryFiles',
  'memory',
  'stalls',
  'slowRequests',
  'errors',
  'signIns',
  'certificate',
  'roadReach',
  'roadKey',
  'roadAddress',
  'silentPhones',
  'conflicts',
  'extraFollowUps',
  'mixedReports',
  'boxPlaces',
  'outbound',
  'printer',
  'samsara',
  'places',
  'geocoder',
  'model',
  'stuckJobs',
  'seriesNotBooking',
  'overdueJobs',
  'unassignedJobs',
  'unexportedInvoices',
  'copiedSiteNotes',
  'oldDumpAddresses',
  'missingTickets',
  'pickupsWithNoBox',
  'unbilledJobs',
  'books',
  'openAmounts',
  'undepositedFunds',
  'mergedCustomerRows',
  'deletedCustomerRows',
  'deletedSiteRows',
  'formerDriverJobs',
] as const;
export type CheckId = (typeof checkIds)[number];

const repairNames = ['backup', 'checkpoint', 'reindex', 'thumbnails', 'temporaryFiles', 'certificate'] as const;
export type RepairName = (typeof repairNames)[number];

const health = z.enum(['healthy', 'warning', 'critical']);
const share = z.number().min(0).max(1);

/** A job or a driver that an issue is about. `link` is a path in the office app. */
const subject = z.object({ label: z.string(), link: z.string() });
export type Subject = z.infer<typeof subject>;

export const issueRecord = z.object({
  id: z.int(),
  check: z.enum(checkIds),
  severity: z.enum(severities),
  category: z.enum(categories),
  title: z.string(),
  description: z.string(),
  /** The model's note from the last enhanced check. */
  aiAnalysis: z.string().nullable(),
  suggestedFix: z.string(),
  link: z.string(),
  /** The first few; `description` counts them all. */
  subjects: z.array(subject),
  detectedAt: instant,
  /** Whether Hauldesk can do what `suggestedFix` says, once an admin asks. */
  canRepair: z.boolean(),
});
export type Issue = z.infer<typeof issueRecord>;

const checkRecord = z.object({
  check: z.enum(checkIds),
  name: z.string(),
  category: z.enum(categories),
  /** `set-aside` is a problem that an admin marked resolved; `idle` has nothing to measure yet. */
  result: z.enum(['ok', 'problem', 'set-aside', 'idle']),
  measured: z.string(),
  measuredAt: instant.nullable(),
});
export type CheckRecord = z.infer<typeof checkRecord>;

export const monitoringStatus = z.object({
  health,
  activeIssuesCount: z.int(),
  criticalIssues: z.int(),
  /** `memoryUsage` is in megabytes. The rest covers the last 15 minutes. */
  latestMetrics: z.object({
    memoryUsage: z.number(),
    eventLoopDelayMs: z.number(),
    requests: z.int(),
    errors: z.int(),
    averageResponseMs: z.number().nullable(),
  }),
});
export type MonitoringStatus = z.infer<typeof monitoringStatus>;

export const healthReply = z.object({ health, checks: z.array(checkRecord), timestamp: instant });

export const reportReply = z.object({ report: z.string(), timestamp: instant });

export const resolveReply = z.object({ success: z.literal(true), outcome: z.enum(['cleared', 'set-aside']) });

/** How many records are still wrong afterwards. */
export const repairReply = z.object({ remaining: z.int() });

/** Half an hour. The figures are null where the server was off. */
export const trafficPoint = z.object({
  from: instant,
  requests: z.int().nullable(),
  errors: z.int().nullable(),
  averageMs: z.number().nullable(),
  slowestMs: z.number().nullable(),
});
export type TrafficPoint = z.infer<typeof trafficPoint>;

export const nonBlankLines = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

// Callers may also send `context`. It is ignored: the server measures its own state.
export const diagnosisInput = z.object({
  category: choice(diagnosticCategories).default('general'),
  symptoms: z
    .array(note)
    .transform((texts) => texts.flatMap(nonBlankLines))
    .refine((lines) => lines.length > 0, 'monitoring.diagnosis.needsSymptoms')
    .refine((lines) => lines.length <= MAX_SYMPTOMS, 'monitoring.diagnosis.tooManySymptoms'),
});
export type DiagnosisInput = z.infer<typeof diagnosisInput>;

export const agentInput = z.object({ issue: note.refine((text) => text.trim() !== '', 'monitoring.agent.needsText') });

const authorship = z.object({
  source: z.enum(['rules', 'model']),
  /** Why the rules answered although a model is set up. */
  fallback: z.string().nullable(),
});
export type Authorship = z.infer<typeof authorship>;

/** `source` is who wrote `aiAnalysis`. Everything else always comes from the rules. */
export const diagnosisReply = authorship.extend({
  diagnosis: z.string(),
  /** The share of the symptoms that a finding accounts for. */
  confidence: share,
  aiAnalysis: z.string(),
  recommendedActions: z.array(z.string()),
  priority: z.enum(severities),
  estimatedResolutionTime: z.string(),
  checks: z.array(checkRecord),
});
export type Diagnosis = z.infer<typeof diagnosisReply>;

/** `source` is who wrote `agentResponse`. */
export const agentReply = authorship.extend({ solution: z.string(), confidence: share, agentResponse: z.string() });
export type AgentReply = z.infer<typeof agentReply>;

/** A repair has succeeded when its check passes afterwards. */
export const repairRecord = z.object({ repair: z.enum(repairNames), at: instant, succeeded: z.boolean() });
export type RepairRecord = z.infer<typeof repairRecord>;

export const autonomousStatus = z.object({
  active: z.boolean(),
  totalActions: z.int(),
  successRate: share,
  recentActions: z.array(repairRecord),
});
export type AutonomousStatus = z.infer<typeof autonomousStatus>;

export const enhancedCheckReply = authorship.extend({
  health,
  issues: z.array(issueRecord),
  actions: z.array(repairRecord),
});

export const modelList = z.object({ models: z.array(z.string()) });
