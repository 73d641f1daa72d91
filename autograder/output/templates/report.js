"use strict";

const PAGE_ROWS = 30;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const search = document.getElementById("search");
const collator = new Intl.Collator(undefined, { numeric: true });

// Searching ignores case and accents.
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const searchTexts = new WeakMap();

function matches(element, words) {
  if (words.length && !searchTexts.has(element)) {
    const parts = [...element.children].map((child) => child.textContent);
    searchTexts.set(element, folded([...parts, ...Object.values(element.dataset)].join(" ")));
  }
  return words.every((word) => searchTexts.get(element).includes(word));
}

/** A table that can be searched and sorted, and that lays out only the rows on show. */
class Listing {
  constructor(root) {
    this.root = root;
    this.rows = [...root.querySelector("template").content.children];
    this.more = root.querySelector(".more");
    this.more.onclick = () => {
      const next = this.matching[this.limit];
      this.draw(this.limit * 4);
      next.querySelector("a")?.focus();
    };
    for (const header of all("thead th", root)) {
      header.firstElementChild.onclick = () => this.sort(header);
    }
  }

  filter(words) {
    this.words = words;
    this.draw(PAGE_ROWS);
    return this.matching.length;
  }

  draw(limit) {
    this.limit = limit;
    this.matching = this.rows.filter((row) => matches(row, this.words));
    const count = this.matching.length;
    this.root.querySelector("tbody").replaceChildren(...this.matching.slice(0, limit));
    this.root.querySelector(".scroll").hidden = count === 0;
    this.root.querySelector(".none").hidden = count > 0;
    this.more.hidden = count <= limit;
    this.more.textContent = `Show more (${limit} of ${count} shown)`;
  }

  sort(header) {
    const order = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of header.parentElement.children) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", order > 0 ? "ascending" : "descending");
    const keyed = this.rows.map((row) => {
      const cell = row.cells[header.cellIndex];
      const text = cell.dataset.value ?? cell.textContent.trim();
      const isWords = header.classList.contains("text") && !cell.dataset.value;
      return { row, text, number: isWords ? NaN : parseFloat(text) };
    });
    // Cells with no number come last, either way.
    keyed.sort((a, b) => isNaN(a.number) - isNaN(b.number)
      || order * (a.number - b.number || collator.compare(a.text, b.text)));
    this.rows = keyed.map((each) => each.row);
    this.draw(this.limit);
  }
}

const listings = new Map(all(".listing").map((root) => [root, new Listing(root)]));
const roster = new Map(
  listings.get(document.querySelector("#students .listing")).rows
    .map((row, position) => [row.dataset.student, { row, position }]),
);
let view;

function applySearch() {
  const words = folded(search.value).split(/\s+/).filter(Boolean);
  let count = 0;
  for (const root of all(".listing", view)) count += listings.get(root).filter(words);
  for (const mistake of all(".mistake", view)) {
    mistake.hidden = !matches(mistake, words);
    count += !mistake.hidden;
  }
  document.getElementById("found").textContent = words.length ? `${count} found` : "";
}

async function unpack(name) {
  const packed = atob(document.getElementById(`bundle/${name}`).textContent);
  const bytes = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function fillStudent({ row, position }) {
  const section = document.getElementById("student");
  const size = Number(section.dataset.bundleStudents);
  const names = JSON.parse(section.dataset.projects).map((p) => `${p}/${Math.floor(position / size)}`);
  const bundles = await Promise.all(names.map(unpack));
  // The markup was escaped when the page was written, like the rest of it.
  section.innerHTML = bundles.map((bundle) => bundle[position % size]).join("");
  const about = [row.dataset.identifier, row.dataset.email].filter(Boolean).join(", ");
  section.prepend(
    make("h2", { textContent: row.cells[0].textContent }),
    make("p", { className: "quiet", textContent: about }),
  );
  for (const code of all(".code", section)) {
    const lines = code.textContent.replace(/\n$/, "").split("\n");
    const textContent = lines.map((_, index) => index + 1).join("\n");
    code.prepend(make("pre", { className: "quiet", ariaHidden: "true", textContent }));
  }
}

/** The address names what to show, so links, bookmarks and the back button all work. */
async function navigate(event) {
  const address = location.hash;
  const [kind, name] = address.slice(1).split("/");
  const student = kind === "student" && roster.get(name);
  if (student) await fillStudent(student);
  if (address !== location.hash) return;
  const named = (student || kind !== "student")
    && (document.getElementById(address.slice(1)) ?? document.getElementById(kind));
  const target = named && named.closest("section") ? named : document.getElementById("overview");
  view = target.closest("section");
  for (const section of all("main > section")) section.hidden = section !== view;
  for (const link of all("nav a")) link.ariaCurrent = link.hash === `#${view.id}` ? "page" : null;
  if (student) search.value = "";
  applySearch();
  if (target.matches("details")) target.open = true;
  if (event) {
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
  if (target === view) scrollTo(0, 0);
  else target.scrollIntoView();
}

search.oninput = () => {
  if (view.id !== "overview" && view.id !== "student") return applySearch();
  history.pushState(null, "", "#students"); // following a link would take the focus away
  navigate();
};

addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.select();
    search.focus();
  }
});

for (const button of all(".addresses")) {
  button.onclick = () => {
    const rows = all(".names a", button.parentElement).map((a) => roster.get(a.hash.split("/")[1]).row);
    const value = rows.map((row) => row.dataset.email || row.dataset.student).join(", ");
    const box = make("textarea", { value, readOnly: true, ariaLabel: "Their addresses" });
    button.replaceWith(box);
    box.focus();
    box.select();
  };
}

addEventListener("hashchange", navigate);
navigate();
