export type {
  CourseFile,
  FileOnDisk,
  UploadedFile,
} from "./course-file.ts";
