// Tells the trainer's buttons by their data, which is a table, a round and a command, with colons between.

const ANSWER = /^:\d+:(?:drill|puzzle|quiz) (\S+) (?:q|n)=/;
const QUIZ_LOOK = /^:0:quiz +id=\d+$/;
const QUIZ_PLACE = /^:0:quiz .*?\b((?:q=\d+ )?id=\d+)$/;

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
 * The data names any question on show, so that the bot answers with nothing while that is open.
 * @param {Answer} answer
 */
export function quizLook({ buttons = [] }) {
  const place = buttons.flat().map(({ data }) => QUIZ_PLACE.exec(data)?.[1]).find(Boolean);
  return place ? `:0:quiz ${place}` : '';
}
