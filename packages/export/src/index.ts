export { type ExportReview, exportFile, prepareExport, saveExport } from "./prepare-export.ts";
