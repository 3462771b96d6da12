/** Why the server did not start. Its message is translated and meant for the user. */
export class CannotServe extends Error {}
