"use strict";
// Appended to a report by report-page.sh: uses the page as a reader would, and notes what it shows.
{
  const seen = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const names = () => all("tbody th").map((heading) => heading.lastChild.textContent);
  const note = (label, value) => seen.push(`${label}: ${value}`);
  const type = (text) => {
    all("#filter")[0].value = text;
    all("#filter")[0].dispatchEvent(new Event("input"));
  };

  note("title", document.title);
  note("columns", all("thead b").map((heading) => heading.textContent));
  note("first", names().slice(0, 5).join(" | "));
  note("rows", names().length);
  all("#more")[0].click();
  note("rows after more", names().length);

  all("tbody button.failure")[0].click();
  note("detail", all("tr.detail")[0].innerText.replace(/\s+/g, " "));
  all("tbody th")[0].click();
  note("details after a second click", all("tr.detail").length);

  type("X.EXP needle");
  note("filtered", names());
  type("no such test");
  note("unmatched", all("#shown")[0].textContent);
  type("");
  all("#outcomes button.failure")[0].click();
  note("failing", all("#shown")[0].textContent);
  note("images", document.images.length);

  document.documentElement.replaceChildren(`\n${seen.join("\n")}\n`);
}
