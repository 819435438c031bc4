import type { Inputs, Outputs } from "@dogear/api";

export type Course = Outputs["course"]["get"];
export type CourseSummary = Outputs["course"]["list"]["courses"][number];
export type CourseStatus = Course["status"];
export type Run = NonNullable<Course["run"]>;
export type Cost = Course["cost"];
export type Piece = Course["assessments"][number];
export type Quote = Outputs["run"]["quote"];
export type QuoteItem = Quote["items"][number];
export type Suggestion = Outputs["document"]["suggestions"][number];
export type Coverage = Outputs["sections"]["coverage"];
export type PlanRequest = NonNullable<Inputs["run"]["quote"]["request"]>;

type UpdateOf<Stream> = Stream extends AsyncIterable<infer Update> ? Update : never;
export type CourseUpdate = UpdateOf<Outputs["live"]["course"]>;
export type Overview = UpdateOf<Outputs["live"]["overview"]>;
export type OverviewRow = Overview["courses"][number];
export type TimelineUpdate = UpdateOf<Outputs["live"]["timeline"]>;
export type TimelineEntry = TimelineUpdate["add"][number];
export type WorkflowRun = Outputs["workflow"]["get"];
export type WorkflowUpdate = UpdateOf<Outputs["live"]["workflow"]>;
export type ConversationUpdate = UpdateOf<Outputs["live"]["conversation"]>;

export type Endpoint = Outputs["webhook"]["list"][number];
export type WebhookEvent = Endpoint["events"][number];
export type Delivery = Outputs["webhook"]["deliveries"]["deliveries"][number];
