export type {
  Choices,
  CourseFile,
  CourseReading,
  FileOnDisk,
  FolderState,
  UploadedFile,
} from "./course-file.ts";
