id: bare
name: Bare
version: 1.0.0
api: 1
description: A whole game on the engine alone, with nothing from core and no bot of its own.
ruleset: true
party: [guard]
