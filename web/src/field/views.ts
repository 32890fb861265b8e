// What the core gives the Field screen: see src/report/app.

import type { Message } from "../ui/messages.ts";

export interface FieldSummary {
  summary: string;
  evenSpread: number[];
  arrows: number;
  points: string;
  columns: string;
  zones: { title: string; points: number }[];
  leftOut: number;
  firstLeftOut: string[];
}

export interface ReadingView {
  messages: Message[];
  file: number;
  columns: { number: number; isZone: boolean; role: string }[];
  rows: { line: number; role: string; remark: string; cells: string[] }[];
  isPartial: boolean;
  worksheets: string[];
  worksheet: string | null;
  field: FieldSummary | null;
}

export interface BestView {
  allocation: number[];
  isCutShort: boolean;
  hasFollowUp: boolean;
  headline: string;
  blocks: string;
  zones: string;
  backtest: string | null;
}

/** The coordinator's answer to each event: see src/jobs/app/distributed.rs. */
export interface CoordinatorUpdate {
  assignments: [worker: number, assignment: string][];
  best: number;
  bound: number;
  isOver: boolean;
}

export interface KeptView {
  remark: string;
  isCompared: boolean;
}

export interface OwnView {
  headline: string;
  blocks: string;
}

export interface Query {
  search: string;
  order: string;
  isReversed: boolean;
  page: number;
}

export interface StandingsView {
  columns: { title: string; order: string | null }[];
  rows: string[][];
  matches: number;
  page: number;
  pages: number;
}
