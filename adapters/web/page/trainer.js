// Tells the trainer's buttons by their data, which is a table, a round and a command, with colons between.

const ANSWER = /^:\d+:(?:drill|puzzle|quiz) (\S+) (?:q|n)=/;
const QUIZ_LOOK = /^:0:quiz +id=\d+$/;
const QUIZ_ID = /^:0:quiz .*\bid=(\d+)$/;

/**
 * Returns the move or number that a button answers a question with, or "" if it answers none.
 * @param {Button} button
 */
export function answerWord({ data }) {
  return ANSWER.exec(data)?.[1] ?? '';
}

/**
 * Says that a button only asks how a quiz stands.
 * @param {Button} button
 */
export function looksAtQuiz({ data }) {
  return QUIZ_LOOK.test(data);
}

/**
 * Returns the data that asks how an answer's quiz stands. It is "" unless the answer is of a quiz that is running.
 * @param {Answer} answer
 */
export function quizLook({ buttons = [] }) {
  const id = buttons.flat().map(({ data }) => QUIZ_ID.exec(data)?.[1]).find(Boolean);
  return id ? `:0:quiz id=${id}` : '';
}
