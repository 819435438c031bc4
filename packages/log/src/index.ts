import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from "pino";
import { describeError } from "./describe-error.ts";
import { type LogLevel, logLevel } from "./env.ts";

export { type Logger, logLevel };

export interface LoggerOptions {
  /** The level when DOGEAR_LOG_LEVEL is not set. */
  level?: LogLevel;
  /** By default standard error, written at once, so that a crash loses no line. */
  to?: DestinationStream;
}

// No secret is ever passed to a logger. This is for those that somebody else's error message quotes.
// Nothing here can match a quote or a backslash, so the line stays JSON.
const SECRETS = /\b(?:sk-|whsec_|dogear_(?=[\w-]{30})|Bearer )[\w+/=.-]{8,}|(?<=:\/\/)[^\s/@"\\]+(?=@)/g;

/** One JSON object a line. Errors go under `err`. */
export function createLogger(name: string, { level = "info", to }: LoggerOptions = {}): Logger {
  return pino(
    {
      name,
      level: logLevel() ?? level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error: unknown) => describeError(error) },
      hooks: { streamWrite: (line) => line.replace(SECRETS, "[hidden]") },
    },
    to ?? destination({ fd: process.stderr.fd, sync: true }),
  );
}
