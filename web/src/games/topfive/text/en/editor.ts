export const editor = {
  noun: "theme",
  theme: "Theme",
  themeNote: "“Person x” stands for a player.",
  answers: "Likely answers",
  answersNote: "For bots and for matching. Like this: sofa=couch | bed | bath",
  gendered: "About women or men",
  genders: { "": "Work it out", yes: "Yes", no: "No" },
};
