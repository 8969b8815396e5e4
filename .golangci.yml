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
          files: ["${config-path}/games/**", "!$test"]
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
        # The layers of bot/internal, from the bottom. Each may import only those that it lists.
        text:
          list-mode: lax
          files: ["**/bot/internal/text/**", "!$test"]
          allow: [croupier/bot/internal/text]
          deny: [{pkg: croupier/bot/internal, desc: words need nothing else}]
        input:
          list-mode: lax
          files: ["**/bot/internal/input/**", "!$test"]
          allow: [croupier/bot/internal/text, croupier/bot/internal/input]
          deny: [{pkg: croupier/bot/internal, desc: reading needs no transaction}]
        output:
          list-mode: lax
          files: ["**/bot/internal/output/**", "!$test"]
          allow: [croupier/bot/internal/text, croupier/bot/internal/output]
          deny: [{pkg: croupier/bot/internal, desc: a scene is drawn outside the transaction}]
        engine:
          list-mode: lax
          files: ["**/bot/internal/engine/**", "!$test"]
          allow: [croupier/bot/internal/text, croupier/bot/internal/input, croupier/bot/internal/output, croupier/bot/internal/engine]
          deny: [{pkg: croupier/bot/internal, desc: the engine reaches a module only through its hooks}]
        machinery:
          list-mode: lax
          files: ["**/bot/internal/command/**", "**/bot/internal/module/**", "**/bot/internal/ops/**", "**/bot/internal/process/**", "!$test"]
          allow: [croupier/bot/internal/text, croupier/bot/internal/input, croupier/bot/internal/output, croupier/bot/internal/engine, croupier/bot/internal/command, croupier/bot/internal/module$, croupier/bot/internal/ops, croupier/bot/internal/process]
          deny: [{pkg: croupier/bot/internal, desc: only the list of modules names one}]
        features:
          list-mode: lax
          files: ["**/bot/internal/features/**", "!$test"]
          allow: [croupier/bot/internal/text, croupier/bot/internal/input, croupier/bot/internal/output, croupier/bot/internal/engine, croupier/bot/internal/command, croupier/bot/internal/module$, croupier/bot/internal/features]
          deny: [{pkg: croupier/bot/internal, desc: a feature reaches a game only through game.Game}]
        # A game's folder, and the list of modules, are the only places under bot that may import a game.
        only-its-folder-knows-a-game:
          list-mode: lax
          files: ["**/bot/**", "!**/bot/internal/games/**", "!**/bot/internal/modules/**", "!$test"]
          allow: [croupier/games$, croupier/games/cards, croupier/games/luck, croupier/games/odds, croupier/games/simulate, croupier/games/tournament]
          deny:
            - {pkg: croupier/games/, desc: only a game's own folder imports its engine}
            - {pkg: croupier/bot/internal/games, desc: only the list of modules imports a game}
        leaves-import-nothing-above:
          files: ["${config-path}/internal/**", "!**/internal/testkit/**", "!$test"]
          deny:
            - {pkg: croupier/adapters, desc: imports point one way}
            - {pkg: croupier/bot, desc: imports point one way}
            - {pkg: croupier/cmd, desc: imports point one way}
        only-tests-use-the-testkit:
          files: ["!**/internal/testkit/**", "!$test"]
          deny:
            - {pkg: croupier/internal/testkit, desc: it is for tests}
        platforms-know-no-game:
          files: ["**/adapters/discord/**", "**/adapters/telegram/**", "**/adapters/internal/**"]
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
