name: The rune hall

# A floor of runes lies between the doorways and a platform. The three that do not burn are 7, 8 and 9.
map: |
  ##..########
  #....1234==#
  #....5691==#
  #....3412==#
  .....6253==#
  .....1486==#
  #....3714==#
  #....5623==#
  #....4152==#
  ##..########

legend:
  "=": dais
  "1": rune-1
  "2": rune-2
  "3": rune-3
  "4": rune-4
  "5": rune-5
  "6": rune-6
  "7": rune-7
  "8": rune-8
  "9": rune-9

regions:
  rune-hall: { from: [1, 1], to: [10, 8] }
