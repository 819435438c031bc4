import type { Inputs, Outputs } from "@dogear/api";

export type Models = Outputs["model"]["list"];
export type Connection = Models["connections"][number];
export type Survey = Outputs["model"]["surveyDraft"];
export type Server = Inputs["model"]["add"]["server"];
export type Tuning = NonNullable<Inputs["model"]["add"]["tuning"]>;
