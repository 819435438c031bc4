import { createHash } from "node:crypto";

/** Enough of a language to write a course on bread in it. The three say the same things, so their lengths compare. */
export interface Language {
  name: string;
  /** A sentence is one phrase from each list. */
  phrases: string[][];
  stop: string;
  /** Between sentences. */
  space: string;
  ask(clause: string): string;
  headings: Record<"goal" | "position" | "steps" | "reflect" | "review" | "action", string>;
  sixLessons: string;
}

/** What a sentence comes to in English, by which a length in words is met in any language. */
const WORDS_IN_A_SENTENCE = 19;

const lists = (...lines: string[]) => lines.map((line) => line.split("|"));

export const LANGUAGES = {
  Latin: {
    name: "English",
    phrases: lists(
      "On a cold morning |After the first rise |Before the oven is hot |When the kitchen is quiet |At the end of the week |During the second attempt |Once the starter has doubled |While the water is warming ",
      "a patient baker |your neighbour |an experienced cook |every beginner |the apprentice |a careful student |my grandmother |the owner of the bakery ",
      "weighs |checks |describes |compares |prepares |examines |photographs |sets aside ",
      "the wholemeal flour|a small piece of dough|the crust of yesterday's loaf|the salt and the yeast|a bowl of warm milk|the rye bread|the leftover starter|each finished roll",
      ", because the result depends on it|, so that nothing is left to chance|, and writes down what has changed|, although the recipe does not ask for it|, which saves time later|, as the teacher showed in class",
    ),
    stop: ".",
    space: " ",
    ask: (clause) => `${clause}: why?`,
    headings: {
      goal: "Goal",
      position: "Where you are",
      steps: "Steps",
      reflect: "Reflect",
      review: "Review",
      action: "Your 2-minute action",
    },
    sixLessons: "Two modules of three lessons, each of 10 minutes.",
  },
  Cyrillic: {
    name: "Russian",
    phrases: lists(
      "Холодным утром |После первого подъёма |Пока духовка не нагрелась, |Когда на кухне тихо, |В конце недели |Во время второй попытки |Как только закваска выросла вдвое, |Пока греется вода, ",
      "терпеливый пекарь |ваш сосед |опытный повар |каждый новичок |подмастерье |внимательный ученик |моя бабушка |хозяин пекарни ",
      "взвешивает |проверяет |описывает |сравнивает |готовит |осматривает |фотографирует |откладывает ",
      "цельнозерновую муку|небольшой кусок теста|корку вчерашней буханки|соль и дрожжи|миску тёплого молока|ржаной хлеб|остатки закваски|каждую готовую булочку",
      ", потому что от этого зависит результат|, чтобы ничего не оставлять на волю случая|, и записывает, что изменилось|, хотя рецепт этого не требует|, что потом экономит время|, как показывал учитель на занятии",
    ),
    stop: ".",
    space: " ",
    ask: (clause) => `${clause}: почему?`,
    headings: {
      goal: "Цель",
      position: "Где вы сейчас",
      steps: "Шаги",
      reflect: "Подумайте",
      review: "Итоги",
      action: "Действие на 2 минуты",
    },
    sixLessons: "Два модуля по три урока, каждый на 10 минут.",
  },
  Chinese: {
    name: "Chinese",
    phrases: lists(
      "在寒冷的早晨，|第一次发酵之后，|烤箱变热之前，|厨房安静的时候，|到了周末，|第二次尝试的时候，|酵种涨到两倍以后，|等水加热的时候，",
      "耐心的面包师|你的邻居|有经验的厨师|每个初学者|那位学徒|细心的学生|我的祖母|面包店的老板",
      "会称量|会检查|会描述|会比较|会准备|会观察|会拍下|会留出",
      "全麦面粉|一小块面团|昨天那个面包的外皮|盐和酵母|一碗温牛奶|黑麦面包|剩下的酵种|每个烤好的小面包",
      "，因为结果取决于此|，这样就不必靠运气|，并记下发生的变化|，虽然食谱没有要求|，这能在以后节省时间|，就像老师在课上演示的那样",
    ),
    stop: "。",
    space: "",
    ask: (clause) => `${clause}，这是为什么？`,
    headings: {
      goal: "目标",
      position: "你现在的位置",
      steps: "步骤",
      reflect: "思考",
      review: "回顾",
      action: "2 分钟行动",
    },
    sixLessons: "两个模块，每个模块三节课，每节课10分钟。",
  },
} satisfies Record<string, Language>;

/** From 0 to 1, and always the same for one seed. */
export function chance(seed: string): number {
  return createHash("sha256").update(seed).digest().readUInt32BE() / 2 ** 32;
}

/** Prose that depends on its seed alone. */
export class Speaker {
  readonly language: Language;
  readonly #seed: string;
  readonly #titles = new Set<string>();
  #draws = 0;

  constructor(language: Language, seed: string) {
    this.language = language;
    this.#seed = seed;
  }

  clause(phrases = this.language.phrases): string {
    const dice = createHash("sha256")
      .update(`${this.#draws++} ${this.#seed}`)
      .digest();
    return phrases.map((list, die) => list[dice.readUInt8(die) % list.length]).join("");
  }

  /** Never the same twice, since a quiz's options and a panel's students must differ. */
  title(): string {
    const title = this.clause(this.language.phrases.slice(0, 4));
    if (this.#titles.has(title)) return this.title();
    this.#titles.add(title);
    return title;
  }

  /** As much as this many words say in English, in paragraphs of five sentences. */
  say(words: number): string {
    const { stop, space } = this.language;
    const count = Math.max(1, Math.round(words / WORDS_IN_A_SENTENCE));
    const sentences = Array.from(
      { length: count },
      (_, index) => this.clause() + stop + (index % 5 === 4 ? "\n\n" : space),
    );
    return sentences.join("").trim();
  }

  characters(length: number): string {
    let text = "";
    while (text.length < length) text += `${this.say(500)}\n\n`;
    return text;
  }
}
