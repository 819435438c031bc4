import { fold, wordSet } from "../text/words.ts";

/** Words that say nothing of a subject: the grammar of six languages, and the verbs of every learning objective. */
const STOP_WORDS = wordSet(
  "the an and or but of to in on at by for from with without as is are was were be been it its this that these",
  "those you your we our they their he she not no do does can will how what why when which who into about if so",
  "have has had than then there more all each one between",
  "de da do das dos em na nas nos os um uma ou mas que se por para com sem como ao aos pelo pela seu sua seus",
  "suas voce ele ela isso este esta esse essa nao sao ser foi tem mais quando qual sobre entre cada",
  "el la los las un una del al en con sin su sus es lo pero cuando le les une du des et au aux dans pour sur avec",
  "est sont ce cette qui ne pas vous il gli di della che per non",
  "der die den dem ein eine einen einem einer und oder aber im zu zum zur von vom mit ohne fur auf aus bei ist",
  "sind wird werden nicht wie warum wenn sie wir ich sich auch als uber",
  "lesson module introduction learn understand explain describe identify apply use using know able student",
  "aula modulo introducao aprender entender compreender explicar descrever identificar aplicar usar saber aluno",
  "leccion introduccion comprender lecon comprendre apprendre lektion einfuhrung lernen verstehen erklaren",
  "我们 你们 如何 什么 为什 怎么 一个 这个 可以 学习 了解 理解 掌握 介绍 学習",
  "します ました ている ていま います につい ついて である あります ありま ります ること するこ できる",
);

const UNSPACED = "\\p{sc=Han}\\p{sc=Kana}ー\\p{sc=Hang}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmr}\\p{sc=Mymr}";
const RUN = new RegExp(
  `([${UNSPACED}]+)|(\\p{sc=Hira}+)|(?:(?![${UNSPACED}\\p{sc=Hira}])[\\p{L}\\p{N}\\p{M}])+`,
  "gu",
);
const ENDING = /(?<=...)(?:ing|ed|en|es|e|s)$/;
const STEM_LENGTH = 6;

/**
 * The terms by which a text is found. A word is cut to a stem, which needs no knowledge of its language, and
 * scripts without spaces become overlapping pairs of characters.
 */
export function searchTerms(text: string, role: "passage" | "query"): string[] {
  const terms: string[] = [];
  for (const [run, unspaced, hiragana] of fold(text).matchAll(RUN)) {
    if (hiragana) addGroups(terms, [...run], 3);
    else if (unspaced) {
      const characters = [...run];
      addGroups(terms, characters, 2);
      // A word of one character, such as 盐, must be found inside a longer run.
      if (role === "passage" || characters.length === 1) addGroups(terms, characters, 1);
    } else if (run.length > 1 && !STOP_WORDS.has(run)) {
      terms.push(run.replace(ENDING, "").slice(0, STEM_LENGTH));
    }
  }
  return terms;
}

function addGroups(terms: string[], characters: string[], size: number): void {
  for (let end = size; end <= characters.length; end++) {
    const group = characters.slice(end - size, end).join("");
    if (!STOP_WORDS.has(group)) terms.push(group);
  }
}
