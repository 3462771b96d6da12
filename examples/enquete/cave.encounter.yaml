name: La cave
sides:
  Enquêteurs: [Enquêteurs]
  Culte: [Le veilleur, L’officiante]
auto: [Culte]
