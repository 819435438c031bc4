/** The names that people and other tools give to the parts of a quiz, as folded words joined by "_". */

const keys = (...lines: string[]) => lines.flatMap((line) => line.split(" "));

export const TITLE = keys("quiz_title title titulo titre titel titolo");
export const QUESTIONS = keys("questions perguntas questoes preguntas fragen domande");
export const QUESTION = keys(
  "question question_text text prompt pergunta enunciado pregunta frage domanda statement afirmacao afirmacion",
);
export const SCENARIO = keys("scenario context cenario contexto escenario");
export const TYPE = keys("type question_type kind tipo typ");
export const OPTIONS = keys(
  "options choices opcoes alternativas opciones choix optionen opzioni answers antworten",
);
export const OPTION_TEXT = keys("text option answer texto texte testo label");
export const OPTION_NAME = keys("id letter key letra label");
export const IS_RIGHT = keys("correct is_correct correta correto correcta richtig corretta");
export const ANSWER = keys(
  "correct_answer correct_option answer correct resposta_correta resposta respuesta_correcta respuesta",
  "correct_answers correct_options answers respostas_corretas respostas respuestas_correctas respuestas",
  "reponse reponses antwort risposta risposte",
);
export const ANSWER_INDEX = keys(
  "correct_index answer_index correct_answer_index correct_indexes correct_indices answer_indexes answer_indices",
);
export const ACCEPTED = keys(
  "accept accepts accepted accepted_answers acceptable_answers also_accept respostas_aceitas respuestas_aceptadas",
);
export const EXPLANATION = keys(
  "explanation feedback rationale explicacao justificativa explicacion explication erklarung spiegazione",
);
