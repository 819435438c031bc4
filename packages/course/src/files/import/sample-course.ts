import type { Database } from "@dogear/db";
import { renderCurriculum } from "@dogear/formats/curriculum";
import { INPUT_PATHS } from "@dogear/formats/recognise";
import { createCourse, type Imported } from "./upload-course.ts";

const TITLE = "Vegetables on a balcony";

const BRIEF = {
  basics: "A first season of growing food in pots, from choosing a spot to saving seed for the next year.",
  audience:
    "People who rent a flat with a small balcony, have never grown food, and have about two hours a week.",
  pedagogy:
    "Every lesson ends with something to do on the balcony that day. By the end, the student picks a salad each week.",
  voice:
    "Friendly and practical, like a neighbour leaning over the railing. Short sentences, and no Latin names.",
  format: "Written lessons of about ten minutes, with a quiz after each module.",
  context: "Nothing may be drilled or fixed to the building.",
};

/** Each lesson is a title and its key concepts. */
const MODULES: Record<string, Record<string, string[]>> = {
  "Reading your balcony": {
    "Counting hours of sun": ["direct light", "aspect"],
    "Wind, walls and warm corners": ["shelter", "stored heat"],
    "How much weight a balcony can take": ["wet compost", "spreading the load"],
    "Choosing your first five crops": ["yield for the space", "time to harvest"],
  },
  "Pots and compost": {
    "The right pot for the root": ["depth", "volume"],
    "Drainage without upsetting the neighbours": ["drainage holes", "saucers"],
    "What is in a bag of compost": ["structure", "nutrients"],
    "Building a self-watering box": ["reservoir", "wicking"],
  },
  "Sowing and planting": {
    "Reading a seed packet": ["sowing depth", "spacing"],
    "Starting seeds on a windowsill": ["warmth", "leggy seedlings"],
    "Moving seedlings outdoors": ["hardening off", "last frost"],
    "Sowing little and often": ["succession", "gluts"],
    "When to buy plants instead": ["long-season crops", "healthy roots"],
  },
  "Keeping things alive": {
    "Watering by weight and finger": ["the finger test", "deep watering"],
    "Feeding plants in pots": ["leaf feed", "fruit feed"],
    "Holding up tomatoes and beans": ["canes", "soft ties"],
    "Aphids, mildew and other visitors": ["looking under leaves", "air flow"],
    "Going away for a week": ["shade", "grouping pots"],
  },
  "Harvest and after": {
    "Picking so that it grows back": ["outer leaves", "growing point"],
    "Salad through the winter": ["hardy leaves", "fleece"],
    "Reusing last year's compost": ["sieving", "rotation"],
    "Saving seed and planning next year": ["drying seed", "a garden diary"],
  },
};

/** A brief and a curriculum, ready to start: something to try Dogear on. */
export function createSampleCourse(db: Database, actor: string): Promise<Imported> {
  const modules = Object.entries(MODULES).map(([title, lessons]) => ({
    title,
    lessons: Object.entries(lessons).map(([title, keyConcepts]) => ({
      title,
      keyConcepts,
      durationMinutes: 10,
    })),
  }));
  return createCourse(db, actor, {
    brief: { title: TITLE, language: "English", sections: BRIEF },
    folder: [
      { path: INPUT_PATHS.curriculum, bytes: Buffer.from(renderCurriculum({ title: TITLE, modules })) },
    ],
  });
}
