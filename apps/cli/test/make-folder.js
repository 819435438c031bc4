import { makeFolder } from "@dogear/db/make-folder";

makeFolder("./a/b");
