export const friendsBox = {
  title: "Friends",
  subtitle: "How well do you really know each other?",
  howTo: [
    "Split into two teams.",
    "Answer a personal question in secret. They guess: yes or no?",
    "Finish with a Lightning round.",
  ],
  yes: "YES",
  no: "NO",
} as const;

export const topFiveBox = {
  title: "Top 5",
  subtitle: "The Difference Between Women & Men",
  howTo: [
    "One player picks a theme.",
    "Everyone lists their top five.",
    "Match the others to score, but one row gets crossed out.",
  ],
} as const;
