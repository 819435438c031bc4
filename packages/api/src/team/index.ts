export { type EndedAccess, endAccess } from "./end-access.ts";
export { emailSchema, nameSchema } from "./fields.ts";
export { type IssuedLink, invite, issueResetLink, issueSetupLink } from "./issue-link.ts";
export { setPassword } from "./passwords.ts";
export { addPerson } from "./people.ts";
export { createToken } from "./tokens.ts";
