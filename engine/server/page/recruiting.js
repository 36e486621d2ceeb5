// Making a hero of one's own, by the rule set's questions.

import { button, emblem, make } from "./dom.js";
import { send } from "./intents.js";
import { t } from "./language.js";
import { dialog, showDialog } from "./notices.js";
import { listRow, questionOf } from "./question.js";
import { claimed, store, things } from "./store.js";

/** @param {NonNullable<Recruiting["hero"]>} hero @returns {import("./dom.js").Children} */
function finished({ name, look, notes }) {
  const party = store.state ? things(store.state.view, store.state.marching) : [];
  const free = party.filter((other) => claimed().includes(other.id) || !store.company.taken.includes(other.id));
  return [
    make(
      "div",
      "member",
      make("span", "portrait of-hero", emblem(look, name)),
      make("div", "words", make("b", {}, name), make("small", {}, notes.join(" · "))),
    ),
    make("p", "voice", t("In whose place does %s go?", name)),
    make(
      "div",
      "scroll list",
      free.map((other) =>
        listRow({ label: other.name, look: other.look }, { click: () => recruit({ instead: other.id }) }),
      ),
      listRow(
        {
          label: t("Nobody's"),
          help: t("The party is one larger, and the game easier."),
          look: { icon: "account-plus" },
        },
        { click: () => recruit({ instead: null }) },
      ),
    ),
  ];
}

/** @param {string | object} step */
export async function recruit(step) {
  const answer = await send({ recruit: step });
  if (answer.type === "claimed" || !store.company.may_recruit) dialog.close();
  if (answer.type !== "recruiting") return;
  const { decision, hero, may_go_back } = answer;
  const cancel = () => {
    dialog.close();
    send({ recruit: "cancel" });
  };
  const body = showDialog(
    t("A new hero"),
    decision ? questionOf({ ...decision, title: undefined }, { answer: recruit }) : hero && finished(hero),
    make(
      "div",
      "buttons",
      may_go_back && button("arrow-left", t("Go back"), () => recruit("back")),
      button("delete", t("Give it up"), cancel),
    ),
  );
  body.classList.add("asks");
}
