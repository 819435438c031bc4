export { type Known, type ListedFile, type Listing, listFolder, scanFolder } from "./list-folder.ts";
export { stillChanging, unlessGone } from "./read-from-disk.ts";
export { readUpload, type Upload } from "./read-upload.ts";
export { describeTooLarge, type SizedFile } from "./too-large.ts";
