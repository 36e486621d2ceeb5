items:
  # Sheets and stat blocks print the bonus and the dice, so a weapon here says only what sort of wound it makes.
  short-sword: { name: Short sword, icon: knife-military, tags: [melee-weapon, slashing] }
  longsword: { name: Longsword, icon: sword, tags: [melee-weapon, slashing] }
  scimitar: { name: Scimitar, icon: sword, tags: [melee-weapon, slashing] }
  warhammer: { name: Warhammer, icon: hammer, tags: [melee-weapon, bludgeoning] }
  morningstar: { name: Morningstar, icon: mace, tags: [melee-weapon, bludgeoning] }
  quarterstaff: { name: Quarterstaff, icon: magic-staff, tags: [melee-weapon, bludgeoning], least_damage: 1 }
  shortbow: { name: Shortbow, icon: bow-arrow, tags: [ranged-weapon, piercing], min_range: 2 }
  crossbow: { name: Crossbow, icon: bow-arrow, tags: [ranged-weapon, piercing, reloads] }

  healing-potion:
    name: Healing potion
    description: Heals d8+1. Tastes of pennies.
    icon: bottle-tonic-plus
    tags: [potion, healing]
    use:
      - heal: d8+1

  magic-boots:
    name: Magic boots
    description: "+2 squares of speed. They fidget when you stand still."
    icon: shoe-print
    tags: [treasure]
    modifiers: { speed: 2 }

  bane-scroll: { name: Scroll of Bane, icon: script-text, spell: bane }
  bless-scroll: { name: Scroll of Bless, icon: script-text, spell: bless }
  cure-light-wounds-scroll: { name: Scroll of Cure Light Wounds, icon: script-text, spell: cure-light-wounds }
  divine-favor-scroll: { name: Scroll of Divine Favor, icon: script-text, spell: divine-favor }
  guidance-scroll: { name: Scroll of Guidance, icon: script-text, spell: guidance }
  daze-scroll: { name: Scroll of Daze, icon: script-text, spell: daze }
  flare-scroll: { name: Scroll of Flare, icon: script-text, spell: flare }
  mage-armor-scroll: { name: Scroll of Mage Armor, icon: script-text, spell: mage-armor }
  magic-missile-scroll: { name: Scroll of Magic Missile, icon: script-text, spell: magic-missile }
  shocking-grasp-scroll: { name: Scroll of Shocking Grasp, icon: script-text, spell: shocking-grasp }
