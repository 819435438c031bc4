import { png } from "@dogear/testing/illustrated-course";

export const DIAGRAMS = [
  "flowchart TD\n  subgraph Cozinha\n  A([Início]) <--> B[(Pote)]\n  end\n  B -.-> C((Fim))\n  style C fill:#f9f",
  "sequenceDiagram\n  participant A as Aluno\n  A->>Forno: Liga\n  loop Sempre\n  Forno-->>A: Calor\n  end\n  Note over A: Espera",
  "stateDiagram-v2\n  [*] --> Cru\n  Cru --> Assado: forno\n  Assado --> [*]",
  "classDiagram\n  Massa <|-- Broa\n  Massa *-- Farinha\n  Sal --o Massa\n  Massa : +int peso",
  "erDiagram\n  PADEIRO ||--o{ FORNADA : assa",
];

const MARKDOWN = `# Another title

Use List<String>, the <div> tag and a <script>alert(1)</script>. NUL \0, bell \u0007, &#1; ]]> &nbsp;&copy; \uffff.

<iframe src="https://example.org/"></iframe>

<div onclick="alert(1)" style="color:red" align="center" id="twice"><b><p id="twice">bold</p></b></div>

<li>alone</li>

<ul>text<li>one</li><p>para</p></ul>

<details>no summary</details>

<dl><dd>first</dd></dl><figure><figcaption>a</figcaption><figcaption>b</figcaption></figure>

<table><tfoot><tr><td colspan="0" rowspan="x">f</td></tr></tfoot><thead><tr><th>h</th></tr></thead></table>

<table><tr><td>1</td></tr><caption>late</caption></table>

<ol start="x"><li><h2><ul><li>deep</li></ul></h2></li></ol>

<img src="../pictures/A.PNG" width="50%" onerror="alert(1)" alt='a < "b"'> <img>

<svg width="10" height="10"><circle r="5"/><script>alert(1)</script></svg>

[js](javascript:alert(1)) [none](#nowhere) [twice](#twice) [brief](../COURSE-BRIEF.md) [odd](<https://example.org/a b|c[d]?e={f}%#g#h>)
[host](https://a_b.example.org/) <mailto:a@example.org> www.example.org [![badge](https://example.org/b.svg)](https://example.org/)

![brief](../COURSE-BRIEF.md) ![outside](../../../etc/hostname) ![gone](gone.png) ![webp](/pictures/b.webp) ![drawn](../pictures/c.svg)
![inline](data:image/png;base64,${png(2, 2).toString("base64")})

> [!tip]- A ==folded== callout
> > [!warning]
> > ![[a.png|20]] [[#Another title]] <video src="https://example.org/v.mp4"></video>

<aside>
<details><summary>## A toggle</summary>

\`\`\`html
<p class="a">&amp;</p>
\`\`\`

</details>
</aside>

#

\`\`\`mermaid
pie
  "Flour" : 60
\`\`\`

${DIAGRAMS.map((source) => `\`\`\`mermaid\n${source}\n\`\`\``).join("\n\n")}
`;

const EDITORS_SVG = `<?xml version="1.0"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [<!ENTITY ns "urn:editor">]>
<svg version="1.0" xmlns="http://www.w3.org/2000/svg" xmlns:e="&ns;" xmlns:xlink="http://www.w3.org/1999/xlink" e:file="x" width="9" height="9" onload="alert(1)">
<style>@import url('https://example.org/f?a;b'); rect { fill: url(https://example.org/p) }</style><e:view/>
<defs><rect id="r" width="9" height="9"/></defs><use xlink:href="#r"/><image href="https://example.org/i.png" width="1" height="1"/>
<a xlink:href="https://example.org/"><text>x</text></a>
<switch><foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml">label</div></foreignObject><text>label</text></switch>
</svg>`;

/** Lesson 2.1 as careless hands and odd tools might leave it, with the files that it names. */
export const AWKWARD_LESSON = {
  "lessons/2.1-vapor.md": MARKDOWN,
  "pictures/a.png": png(4, 4),
  "pictures/b.webp": Buffer.from("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==", "base64"),
  "pictures/c.svg": EDITORS_SVG,
};
