/** The name of one distinct cause of a refusal, failure or warning. */
export type Token = string;
