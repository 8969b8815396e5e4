version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gocognit:
      min-complexity: 35
    staticcheck:
      # QF1010 takes a hand of cards, whose type is a byte, for text.
      checks: [all, -QF1010]
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way: cmd, adapters, bot, then games and store.
    depguard:
      rules:
        games-are-pure:
          files: ["**/games/**", "!$test"]
          deny:
            - {pkg: croupier/internal, desc: games know nothing of the bot}
            - {pkg: croupier/bot, desc: games know nothing of the bot}
            - {pkg: crypto/rand, desc: randomness comes from the caller}
            - {pkg: net, desc: games do no I/O}
            - {pkg: os, desc: games do no I/O}
            - {pkg: time, desc: games have no clock}
        store-knows-no-game:
          files: ["**/store/**"]
          deny:
            - {pkg: croupier/games, desc: the store knows no game}
            - {pkg: croupier/adapters, desc: imports point one way}
            - {pkg: croupier/bot, desc: imports point one way}
        bot-knows-no-platform:
          files: ["**/bot/**", "!$test"]
          deny:
            - {pkg: croupier/adapters, desc: imports point one way}
            - {pkg: croupier/config, desc: only cmd reads the configuration}
            - {pkg: croupier/store/bolt, desc: the bot uses the store's interface}
            - {pkg: croupier/store/redis, desc: the bot uses the store's interface}
        # A game's folder, and the list of modules, are the only places under bot that may import a game.
        only-its-folder-knows-a-game:
          list-mode: lax
          files: ["**/bot/**", "!**/bot/internal/games/**", "!**/bot/internal/modules/**", "!$test"]
          allow: [croupier/games$, croupier/games/cards, croupier/games/odds, croupier/games/simulate, croupier/games/tournament]
          deny:
            - {pkg: croupier/games/, desc: only a game's own folder imports its engine}
            - {pkg: croupier/bot/internal/games, desc: only the list of modules imports a game}
        platforms-know-no-game:
          files: ["**/adapters/discord/**", "**/adapters/telegram/**"]
          deny:
            - {pkg: croupier/games, desc: an adapter knows no game}
            - {pkg: croupier/store, desc: an adapter goes through the bot}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [croupier]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
