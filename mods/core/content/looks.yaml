# What a new hero may look like.
faces:
  face-beaded-locks: { name: Beaded locks, art: art/faces/beaded-locks.svg }
  face-blue-scales: { name: Blue scales, art: art/faces/blue-scales.svg }
  face-bobble-hat: { name: Bobble hat, art: art/faces/bobble-hat.svg }
  face-curly-top: { name: Curly top, art: art/faces/curly-top.svg }
  face-eye-patch: { name: Eye patch, art: art/faces/eye-patch.svg }
  face-gold-hoops: { name: Gold hoops, art: art/faces/gold-hoops.svg }
  face-green-tusks: { name: Green tusks, art: art/faces/green-tusks.svg }
  face-hooded: { name: Hooded, art: art/faces/hooded.svg }
  face-long-ears: { name: Long ears, art: art/faces/long-ears.svg }
  face-long-moustache: { name: Long moustache, art: art/faces/long-moustache.svg }
  face-red-beard: { name: Red beard, art: art/faces/red-beard.svg }
  face-saffron-turban: { name: Saffron turban, art: art/faces/saffron-turban.svg }
  face-silver-braid: { name: Silver braid, art: art/faces/silver-braid.svg }
  face-teal-scarf: { name: Teal scarf, art: art/faces/teal-scarf.svg }
  face-twin-buns: { name: Twin buns, art: art/faces/twin-buns.svg }
  face-whiskers: { name: Whiskers, art: art/faces/whiskers.svg }

hero-colors:
  hero-blue: { name: Blue, color: "#3d7fd9" }
  hero-green: { name: Green, color: "#3fa55b" }
  hero-gold: { name: Gold, color: "#e0b430" }
  hero-purple: { name: Purple, color: "#9460d1" }
  hero-orange: { name: Orange, color: "#e67f2e" }
  hero-teal: { name: Teal, color: "#2bb5b0" }
  hero-pink: { name: Pink, color: "#e573ae" }
  hero-silver: { name: Silver, color: "#b9c2cc" }
