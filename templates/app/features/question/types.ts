export type { QuestionData as Question } from "engine-types";
export type { Result } from "../../domain/question";
