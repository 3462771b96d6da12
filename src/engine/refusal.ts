/** Something that the rules or the input do not allow. Its message is translated and meant for the user. */
export class Refusal extends Error {}
