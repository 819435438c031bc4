import { Section } from "@/admin/section.tsx";
import { Sentence } from "@/ui/sentence.tsx";

const CHOICES = {
  Anthropic: "DOGEAR_MODEL=anthropic:claude-sonnet-4-6\nANTHROPIC_API_KEY=your-key",
  OpenAI: "DOGEAR_MODEL=openai:MODEL-NAME\nOPENAI_API_KEY=your-key",
  "Your own server, such as Ollama":
    "DOGEAR_MODEL=openai:MODEL-NAME\nOPENAI_BASE_URL=http://localhost:11434/v1\nDOGEAR_PRICE=0,0",
};

export function ModelInstructions({ simulated }: { simulated: boolean }) {
  return (
    <Section
      title={simulated ? "Leave the demo model" : "Change the model"}
      intro="Keys stay in the settings of the machines that run Dogear. They are never stored in its database, or shown here."
    >
      <ol className="list-decimal space-y-4 pl-5 marker:text-muted">
        <li>
          <Sentence>
            Put one of these in the file `.env`, in the folder that you start Dogear from. Create the file if
            there is none.
          </Sentence>
          <div className="mt-3 grid grid-cols-1 gap-3 lg:grid-cols-3">
            {Object.entries(CHOICES).map(([name, lines]) => (
              <figure key={name} className="card p-3">
                <figcaption className="font-medium">{name}</figcaption>
                <pre className="mt-1.5 whitespace-pre-wrap break-all text-muted text-xs leading-5">
                  {lines}
                </pre>
              </figure>
            ))}
          </div>
        </li>
        <li>Stop Dogear, and start it again. Workers on other machines need the key too.</li>
        <li>Come back here and make a test call. Under Spend, you can set a monthly ceiling first.</li>
        {simulated && (
          <li>
            Whatever the demo wrote then shows as stale. Resuming offers to write it again, with the price
            first.
          </li>
        )}
      </ol>
    </Section>
  );
}
