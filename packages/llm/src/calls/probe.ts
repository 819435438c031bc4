import type { Provider } from "../providers/provider.ts";
import { type Probe, sizeOf } from "./sample.ts";

/** The same few lines of a lesson, in the most written language of each group of scripts. */
const PASSAGES = [
  "В этом уроке вы научитесь планировать свою неделю. Сначала запишите все задачи, которые нужно выполнить, и оцените, сколько времени займёт каждая. Затем выберите три самые важные и отведите для них утренние часы. Например, бухгалтер может проверять счета до обеда, а на письма отвечать вечером. Новички часто забывают об отдыхе, поэтому оставляйте между встречами короткие перерывы. ",
  "在这节课里，你将学会规划自己的一周。首先写下所有需要完成的任务，并估计每一项要花多长时间。然后选出最重要的三项，把它们安排在上午。例如，会计可以在午饭前核对账单，傍晚再回复邮件。新手常常忘记休息，所以请在两场会议之间留出短暂的空当。",
  "इस पाठ में आप अपने सप्ताह की योजना बनाना सीखेंगे। पहले वे सभी काम लिखिए जो पूरे करने हैं, और अनुमान लगाइए कि हर एक में कितना समय लगेगा। फिर तीन सबसे ज़रूरी काम चुनिए और उनके लिए सुबह का समय रखिए। उदाहरण के लिए, एक लेखाकार दोपहर से पहले बिल जाँच सकता है और शाम को पत्रों के जवाब दे सकता है। नए लोग अक्सर आराम करना भूल जाते हैं, इसलिए बैठकों के बीच छोटे विराम छोड़िए। ",
];
/** So that the few tokens around a message are nothing beside it, and it in turn is little beside one real lesson. */
const COPIES = 8;

const known = new Map<string, Promise<Probe[]>>();

/**
 * Tokenizers that agree on English differ up to fourfold on other scripts, so a course in one says nothing of the next.
 * A provider that can count a prompt tells that for nothing, and is asked once in a process.
 */
export function probeTokenizer(provider: Provider, model: string): Promise<Probe[]> {
  const key = `${provider.service} ${model}`;
  const probes = known.get(key) ?? countPassages(provider, model);
  known.set(key, probes);
  return probes;
}

async function countPassages(provider: Provider, model: string): Promise<Probe[]> {
  const counts = PASSAGES.map(async (passage) => {
    const prompt = passage.repeat(COPIES);
    const request = { model, system: "", prompt, maxTokens: 1, simulate: () => "" };
    // It is shared by every run, so none of them may abort it.
    const tokens = await provider.count?.(request, new AbortController().signal).catch(() => undefined);
    return tokens ? [{ size: sizeOf(prompt), tokens }] : [];
  });
  return (await Promise.all(counts)).flat();
}
