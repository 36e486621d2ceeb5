id: cards
name: Cards
version: 1.0.0
api: 1
description: Core with its actions taken over. A turn is one card, played from a hand.
ruleset: true
requires: { core: ^1 }
party: [duellist]
