"use strict";
// Results reach the page only through textContent, so they stay text.

const CELLS_PER_PAGE = 4000;
const MAX_ROWS_PER_PAGE = 300;
const MAX_WIDE_COLUMNS = 6;
const RANKS = { failure: 0, surprise: 1, known: 2, pass: 3, skip: 4 };
const SYMBOLS = { PASS: "\u2713", FAIL: "F", UNRESOLVED: "?", UNTESTED: "-", UNSUPPORTED: "-" };

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("results").textContent);
const targets = [...new Set(data.suites.map((suite) => suite.target))];
const unexpectedByTarget = targets.map(() => 0);
const isUnexpected = (outcome) => RANKS[outcome.kind] <= RANKS.surprise;
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const view = { columns: [], rows: [], shown: 0, outcomes: new Set() };

function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.className = className;
  return element;
}

// A row is one test, with a cell for each target. The second test of a name has a second row.
function buildRows() {
  const rows = [];
  const namesakes = new Map();
  for (const suite of data.suites) {
    const column = targets.indexOf(suite.target);
    let group = "";
    for (const item of suite.results) {
      if (typeof item === "string") {
        group = item;
        continue;
      }
      const [name, outcomeIndex, milliseconds, notes] = item;
      const key = `${suite.tool}\n${group}\n${name}`;
      if (!namesakes.has(key)) namesakes.set(key, { rows: [], uses: [] });
      const same = namesakes.get(key);
      const use = same.uses[column] ?? 0;
      same.uses[column] = use + 1;
      if (!same.rows[use]) {
        same.rows[use] = { group, name, use, search: key.toLowerCase(), cells: [] };
        rows.push(same.rows[use]);
      }
      const outcome = data.outcomes[outcomeIndex];
      same.rows[use].cells[column] = { outcome, milliseconds, notes };
      if (isUnexpected(outcome)) unexpectedByTarget[column]++;
    }
  }
  return rows;
}

function showDiff(section, text) {
  const block = add(section, "pre");
  for (const line of text.trimEnd().split("\n"))
    add(block, "span", `${line}\n`, { "-": "removed", "+": "added" }[line[0]]);
}

function showDetail(section, cell, target) {
  const [file, reason, detail, commands] = cell.notes ?? [];
  const time = cell.milliseconds > 0 ? `, ${cell.milliseconds} ms` : "";
  add(section, "h2", `${cell.outcome.name} on ${target}${time}`);
  if (file) add(section, "pre", file);
  if (reason) add(section, "p", reason);
  if (detail) showDiff(section, detail);
  if (commands) {
    add(section, "h3", "To reproduce");
    add(section, "pre", commands);
  }
  if (!cell.notes && isUnexpected(cell.outcome))
    add(section, "p", "No diff was recorded: the .sum file had no .log file beside it.");
}

function toggleDetail(line, button, cell, target) {
  const open = line.querySelector("[aria-expanded=true]");
  if (open) {
    open.setAttribute("aria-expanded", "false");
    line.nextSibling.remove();
  }
  if (open === button) return;
  button.setAttribute("aria-expanded", "true");
  const detail = document.createElement("tr");
  detail.className = "detail";
  const holder = add(detail, "td");
  holder.colSpan = view.columns.length + 1;
  showDetail(add(holder, "section"), cell, target);
  line.after(detail);
}

function showRow(body, row) {
  const line = add(body, "tr");
  const heading = add(line, "th");
  heading.scope = "row";
  add(heading, "small", row.group);
  heading.append(row.use > 0 ? `${row.name} #${row.use + 1}` : row.name);
  for (const column of view.columns) {
    const holder = add(line, "td");
    const cell = row.cells[column];
    if (!cell) continue;
    const { name, kind } = cell.outcome;
    const dense = view.columns.length > MAX_WIDE_COLUMNS;
    const button = add(holder, "button", dense ? SYMBOLS[name] ?? name.slice(0, 2) : name, kind);
    button.title = button.ariaLabel = `${name} on ${targets[column]}`;
    button.setAttribute("aria-expanded", "false");
    button.onclick = () => toggleDetail(line, button, cell, targets[column]);
  }
  // The failing cell may be far to the right.
  const failing = line.querySelector(".failure, .surprise");
  if (failing) {
    heading.className = "failing";
    heading.onclick = failing.onclick;
  }
}

// Only a page of rows is ever laid out at once, however many results there are.
function showMore() {
  const size = Math.min(MAX_ROWS_PER_PAGE, Math.ceil(CELLS_PER_PAGE / view.columns.length));
  const page = view.rows.slice(view.shown, view.shown + size);
  for (const row of page) showRow(byId("grid").tBodies[0], row);
  view.shown += page.length;
  byId("more").hidden = view.shown === view.rows.length;
  byId("shown").textContent = view.rows.length
    ? `Showing ${view.shown.toLocaleString("en")} of ${counted(view.rows.length, "test")}.`
    : "No test matches.";
}

function showHeadings() {
  const dense = view.columns.length > MAX_WIDE_COLUMNS;
  const grid = byId("grid");
  grid.classList.toggle("dense", dense);
  grid.tHead.replaceChildren();
  const line = add(grid.tHead, "tr");
  add(add(line, "th"), "b", "Test");
  for (const column of view.columns) {
    const heading = add(line, "th");
    const count = unexpectedByTarget[column];
    add(heading, "b", targets[column]);
    add(heading, "small", dense ? count : `${count} unexpected`, count ? "bad" : "");
  }
}

// Returns the rank of the row's worst cell in view, or undefined if no cell is in view.
function rankOf(row) {
  let rank;
  for (const column of view.columns) {
    const outcome = row.cells[column]?.outcome;
    if (outcome && (view.outcomes.size === 0 || view.outcomes.has(outcome)))
      rank = Math.min(rank ?? Infinity, RANKS[outcome.kind]);
  }
  return rank;
}

function refresh() {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  const chosen = byId("target").selectedIndex - 1;
  const worstFirst = (a, b) => unexpectedByTarget[b] - unexpectedByTarget[a];
  view.columns = chosen < 0 ? [...targets.keys()].sort(worstFirst) : [chosen];
  const byRank = Object.keys(RANKS).map(() => []);
  for (const row of allRows)
    if (words.every((word) => row.search.includes(word))) byRank[rankOf(row)]?.push(row);
  view.rows = byRank.flat();
  view.shown = 0;
  byId("grid").tBodies[0].replaceChildren();
  showHeadings();
  showMore();
}

function showSummary() {
  const total = data.outcomes.reduce((sum, outcome) => sum + outcome.count, 0);
  const unexpected = unexpectedByTarget.reduce((sum, count) => sum + count, 0);
  const verdict = byId("verdict");
  document.title = verdict.textContent =
    `${unexpected.toLocaleString("en")} unexpected of ${counted(total, "result")} on ` +
    (targets.length === 1 ? targets[0] : counted(targets.length, "target"));
  const errors = data.suites.flatMap((suite) =>
    suite.errors.map(([group, text]) => `${suite.target}: ${group || suite.tool}: ERROR: ${text}`));
  verdict.className = unexpected > 0 || errors.length > 0 || total === 0 ? "bad" : "good";
  byId("errors").hidden = errors.length === 0;
  byId("errors").firstChild.textContent = counted(errors.length, "error");
  byId("errors").lastChild.textContent = errors.join("\n");

  const versions = data.suites.flatMap((suite) =>
    suite.versions.map((version) => `${suite.target}: ${version}`));
  byId("versions").hidden = versions.length === 0;
  byId("versions").lastChild.textContent = versions.join("\n");
}

function showControls() {
  for (const target of targets) add(byId("target"), "option", target);
  byId("target").hidden = targets.length < 2;
  for (const outcome of data.outcomes.filter(({ count }) => count > 0)) {
    const label = `${outcome.name} ${outcome.count.toLocaleString("en")}`;
    const button = add(byId("outcomes"), "button", label, outcome.kind);
    button.setAttribute("aria-pressed", "false");
    button.onclick = () => {
      if (!view.outcomes.delete(outcome)) view.outcomes.add(outcome);
      button.setAttribute("aria-pressed", view.outcomes.has(outcome));
      refresh();
    };
  }
  byId("filter").oninput = byId("target").onchange = refresh;
  byId("more").onclick = showMore;
}

const allRows = buildRows();
showSummary();
showControls();
refresh();
