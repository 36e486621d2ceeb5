// A question, drawn from nothing but its own description.

import { button, emblem, icon, make } from "./dom.js";
import { t } from "./language.js";
import { notify } from "./notices.js";

/** The answer that ends a menu. It stays in view, however long the list above it. */
const WAY_OUT = "done";
/** With more options than these, a list has a search box. */
const UNSEARCHED = 16;
/** Pixels along each side of a player's own picture, the largest first. */
const SIDES = [192, 128, 64];

/**
 * @typedef {object} Asking
 * @property {(answer: Record<string, unknown>) => unknown} [answer] Left out, the question is only shown.
 * @property {boolean} [isAnothers] Someone else answers, so no more than an option can be named.
 * @property {string[]} [ownOptions] The cells of a chart that are this player's own heroes'.
 * @property {boolean} [isForAll] Other people's heroes are in it too.
 * @property {Token} [asked] Whom it is put to.
 * @property {string} [note]
 * @property {(option: string) => string[]} [backers] The names of those who are for an option.
 */

/**
 * One line of a list. The digits take those that have a `data-digit`.
 * @param {{label: string, remark?: string, help?: string, look?: Look}} row
 * @param {Parameters<typeof make>[1] & object} attributes @param {import("./dom.js").Child} [more]
 */
export function listRow({ label, remark = "", help, look }, attributes, more) {
  const words = remark && label.endsWith(remark) ? label.slice(0, -remark.length).replace(/[ ,:]+$/, "") : label;
  return make(
    "button",
    { type: "button", class: "row", "data-key": label, ...attributes },
    look && emblem(look, label),
    make(
      "span",
      "words",
      make("span", "head", make("span", {}, words), make("b", "gold", remark)),
      help && make("small", {}, help),
      more,
    ),
  );
}

/** @param {File} file @param {number} most @returns {Promise<string>} The square in its middle, as a `data:` address. */
async function shrink(file, most) {
  const whole = await createImageBitmap(file);
  const least = Math.min(whole.width, whole.height);
  const addresses = SIDES.map((side) => {
    const sheet = make("canvas", { width: side, height: side });
    sheet
      .getContext("2d")
      ?.drawImage(whole, (whole.width - least) / 2, (whole.height - least) / 2, least, least, 0, 0, side, side);
    return sheet.toDataURL("image/jpeg", 0.82);
  });
  return addresses.find((address) => address.length <= most) ?? "";
}

/** @param {number} most @param {(id: string) => unknown} choose */
function ownPicture(most, choose) {
  const change = async () => {
    const file = input.files?.[0];
    const address =
      file &&
      (await shrink(file, most).catch(() => notify(t("That file is no picture that this browser can read"), "bad")));
    if (address) choose(`=${address}`);
  };
  const input = make("input", { type: "file", accept: "image/*", hidden: true, change });
  return [input, button("image", t("A picture of your own…"), () => input.click())];
}

/** @param {number} most @param {(id: string) => unknown} choose */
function typedAnswer(most, choose) {
  const input = make("input", {
    "aria-label": t("Your answer"),
    placeholder: t("Type here"),
    maxlength: most,
    required: true,
    autocomplete: "off",
  });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    choose(`=${input.value}`);
  };
  return make("form", { class: "buttons", submit }, input, make("button", "primary", t("OK")));
}

/** @param {Chart} chart @param {((id: string) => unknown) | undefined} choose @param {Asking} asking */
function chartOf({ columns, rows }, choose, { isAnothers, isForAll, ownOptions }) {
  /** @param {Heading} heading @param {string} scope */
  const head = ({ label, remark, help, look }, scope) =>
    make(
      "th",
      { scope },
      make(
        "div",
        {},
        look && emblem(look, label),
        make("span", {}, label, " ", make("b", "gold", remark), help && make("small", {}, help)),
      ),
    );
  const lines = rows.map(({ heading, section, cells }, place) => [
    section &&
      section !== rows[place - 1]?.section &&
      make("tr", "section", make("th", { colspan: columns.length + 1 }, section)),
    make(
      "tr",
      {},
      head(heading, "row"),
      cells.map(({ option, text, marked }, column) => {
        const label = t("%s, %s: %s", heading.label, columns[column]?.label, text);
        const isOwn = ownOptions?.includes(option ?? "");
        const style = isOwn && (isAnothers || isForAll) ? "own" : "";
        const cell =
          option && choose && (isOwn || !isAnothers)
            ? make(
                "button",
                { type: "button", class: style, "aria-label": label, "data-key": option, click: () => choose(option) },
                text,
              )
            : text;
        return make("td", marked ? "gold" : "muted", cell);
      }),
    ),
  ]);
  const top = make(
    "thead",
    {},
    make(
      "tr",
      {},
      make("td", {}),
      columns.map((column) => head(column, "col")),
    ),
  );
  return make("table", { class: "chart", "--columns": columns.length }, top, make("tbody", {}, lines));
}

/** A list in which each tap ticks an option or takes its tick away, and a button to be done.
 * @param {Offer[]} offers @param {{least: number, most: number}} several @param {(ids: string[]) => unknown} pick */
function ticks(offers, { least, most }, pick) {
  /** @type {string[]} */
  let ticked = [];
  const done = button("check", t("Done"), () => pick(ticked), "primary");
  const count = make("small", { role: "status" });
  /** @param {Offer} offer */
  const toggle = ({ id }) => {
    ticked = ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id];
    refresh();
  };
  const rows = offers.map((offer) => listRow(offer, { "data-digit": true, click: () => toggle(offer) }));
  const refresh = () => {
    for (const [place, row] of rows.entries())
      row.setAttribute("aria-pressed", String(ticked.includes(offers[place].id)));
    done.disabled = ticked.length < least || ticked.length > most;
    count.textContent =
      least === most
        ? t("Pick %s; %s picked", most, ticked.length)
        : least === 0
          ? t("Pick up to %s; %s picked", most, ticked.length)
          : t("Pick %s to %s; %s picked", least, most, ticked.length);
  };
  refresh();
  return [make("div", "scroll list", rows), make("div", "buttons", done, count)];
}

/** @param {HTMLElement} list */
function searchBox(list) {
  const search = () => {
    for (const row of list.querySelectorAll("button"))
      row.hidden = !row.textContent?.toLowerCase().includes(box.value.trim().toLowerCase());
  };
  const box = make("input", { type: "search", "aria-label": t("Search"), placeholder: t("Search"), input: search });
  return box;
}

/** @param {Decision} decision @param {Asking} asking @returns {import("./dom.js").Children} */
export function questionOf(decision, asking) {
  const { answer, isAnothers, isForAll, asked, note, backers } = asking;
  const { chart, several, typed, portrait, reaction } = decision;
  const choose = answer && ((/** @type {string} */ id) => answer({ choose: id }));
  const [look, own] = [decision.look ?? asked?.look, isAnothers ? undefined : choose];
  const heading = make(
    "header",
    "asking",
    look && make("span", "portrait of-gold", emblem(look, asked?.name ?? "?")),
    make(
      "div",
      {},
      make("h4", "gold", [decision.title, asked?.name].filter(Boolean).join(" · ")),
      make("p", "voice", decision.question),
      note && make("small", {}, note),
    ),
  );
  const charted = new Set(chart?.rows.flatMap((row) => row.cells.map((cell) => cell.option)));
  const offers = decision.options.filter((offer) => !offer.at && !charted.has(offer.id));
  const pinned = chart ? offers.splice(0) : offers.at(-1)?.id === WAY_OUT ? offers.splice(-1) : [];
  if (several && answer && own) return [heading, ticks(offers, several, (pick) => answer({ pick }))];
  const isNumber = offers.length > 1 && offers.every(({ label }) => /^-?\d+$/.test(label));
  /** @param {Offer} offer */
  const one = (offer) => {
    const [attributes, names] = [
      { type: "button", disabled: !choose, click: () => choose?.(offer.id) },
      backers?.(offer.id) ?? [],
    ];
    if (portrait)
      return make(
        "button",
        { ...attributes, "aria-label": offer.label },
        make("span", "portrait of-hero", emblem(offer.look, offer.label)),
      );
    if (isNumber) return make("button", attributes, offer.label);
    return listRow(
      offer,
      { ...attributes, "data-digit": true },
      names.length > 0 && make("small", "hero backers", icon("hand-back-right"), names.join(", ")),
    );
  };
  const style = portrait ? "chips faces" : isNumber ? "chips" : "list";
  const list = make(
    "div",
    { class: `scroll ${chart ? "" : style}`, "data-key": `list ${decision.title}` },
    chart ? chartOf(chart, choose, asking) : offers.map(one),
  );
  const ways = [
    pinned.map(
      (offer) =>
        choose &&
        button(
          "door-open",
          [chart && isForAll ? t("%s, for everyone", offer.label) : offer.label, ...(backers?.(offer.id) ?? [])].join(
            " · ",
          ),
          () => choose(offer.id),
        ),
    ),
    own && portrait && ownPicture(typed ?? 0, own),
    own &&
      reaction && [
        button("check", t("Always do it"), () => answer?.({ always: true })),
        button("close", t("Never ask again"), () => answer?.({ always: false })),
      ],
  ];
  return [
    heading,
    own && typed !== undefined && !portrait && typedAnswer(typed, own),
    decision.options.some((offer) => offer.at) && make("p", "gold", t("Pick a place on the board.")),
    style === "list" && offers.length > UNSEARCHED && searchBox(list),
    list,
    make("div", "buttons", ways),
  ];
}
