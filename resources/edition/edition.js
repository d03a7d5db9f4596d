"use strict";

const MOST_HITS = 300;

function linkLines(scan) {
  const sheet = scan.firstElementChild;
  let zoom = 1;

  function magnify(factor, x = scan.clientWidth / 2, y = scan.clientHeight / 2) {
    const before = zoom, left = scan.scrollLeft + x, top = scan.scrollTop + y;
    zoom = Math.min(Math.max(zoom * factor, 1), 8);
    sheet.style.width = `${100 * zoom}%`;
    scan.scrollTo(left * zoom / before - x, top * zoom / before - y);
  }

  function showInk(outline) {
    const ink = outline.getBoundingClientRect(), frame = scan.getBoundingClientRect();
    scan.scrollBy(ink.left - frame.left - 20, ink.top - frame.top - (frame.height - ink.height) / 2);
  }

  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.hidden = false;
    button.addEventListener("click", () => magnify(Number(button.dataset.zoom)));
  }
  scan.addEventListener("wheel", event => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const frame = scan.getBoundingClientRect();
    magnify(event.deltaY < 0 ? 1.2 : 1 / 1.2, event.clientX - frame.left, event.clientY - frame.top);
  }, { passive: false });
  for (const outline of scan.querySelectorAll("svg a")) {
    const anchor = outline.getAttribute("href"), line = document.querySelector(anchor);
    const light = lit => [outline, line].forEach(each => each.classList.toggle("lit", lit));
    for (const each of [outline, line]) {
      each.addEventListener("mouseenter", () => light(true));
      each.addEventListener("mouseleave", () => light(false));
    }
    line.addEventListener("click", () => showInk(outline));
    if (location.hash === anchor) {
      light(true);
      showInk(outline);
    }
  }
}

function folded(text) {
  const plain = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.replace(/œ/g, "oe").replace(/æ/g, "ae").replace(/ß/g, "ss").replace(/’/g, "'").replace(/\s+/g, " ");
}

function search(field) {
  const lines = PAGES.flatMap(([name, place, own]) =>
    own.map(([text, more], at) => ({ href: `pages/${name}.html#l${at + 1}`, place, text, plain: folded(`${text} ${more}`) })));
  const count = document.getElementById("count");

  function show() {
    const wanted = folded(field.value).trim(), hits = wanted ? lines.filter(line => line.plain.includes(wanted)) : [];
    count.textContent = wanted && count.dataset.text.replace("{}", hits.length);
    document.getElementById("hits").replaceChildren(...hits.slice(0, MOST_HITS).map(hit => {
      const item = document.createElement("li");
      item.append(hit.text, Object.assign(document.createElement("a"), { href: hit.href, textContent: hit.place }));
      return item;
    }));
  }

  field.value = new URLSearchParams(location.search).get("q") ?? field.value;
  field.addEventListener("input", show);
  show();
}

document.querySelectorAll(".scan").forEach(linkLines);
document.querySelectorAll("input[type=search]").forEach(search);
