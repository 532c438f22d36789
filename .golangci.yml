version: "2"

run:
  # With "ci", Fyne needs no C headers.
  build-tags: [ci, smoke]

linters:
  default: standard
  enable: [depguard, errorlint, forbidigo, gocritic, misspell, revive, unconvert]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [defense, color, armored, dueling, duelist, duelists]
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^rand\.(Int|Uint|Float|Perm|Shuffle|N$)
          pkg: ^math/rand
          msg: the rules roll only through dice.Generator
    depguard:
      rules:
        domain:
          files: ["**/domain/**", "!$test"]
          deny:
            - { pkg: fyne.io, desc: the rules know nothing of the window }
            - { pkg: gorm.io, desc: the rules know nothing of storage }
            - { pkg: database/sql, desc: the rules know nothing of storage }
            - { pkg: os$, desc: the rules know nothing of files }
            - { pkg: io/fs, desc: the rules know nothing of files }
            - { pkg: time$, desc: the rules know nothing of the clock }
            - { pkg: crypto/rand, desc: the rules roll only through dice.Generator }
            - { pkg: muster/gui, desc: imports point into domain }
            - { pkg: muster/persistence, desc: imports point into domain }
        subjects:
          files: ["**/domain/battle/**", "**/domain/combat/**", "**/domain/school/**", "**/domain/saga/*.go", "!$test"]
          deny:
            - { pkg: muster/domain/battle, desc: the desk carries things between subjects }
            - { pkg: muster/domain/combat/duel$, desc: the desk carries things between subjects }
            - { pkg: muster/domain/combat/melee, desc: the desk carries things between subjects }
            - { pkg: muster/domain/combat/skirmish, desc: the desk carries things between subjects }
            - { pkg: muster/domain/school, desc: the desk carries things between subjects }
        saga:
          files: ["**/domain/battle/**", "**/domain/combat/**", "**/domain/school/**", "!**/skirmish/**", "!$test"]
          deny:
            - { pkg: muster/domain/saga, desc: only a skirmish is fought with saga sheets }
        figures:
          files: ["**/domain/figure/**", "!$test"]
          allow: [$gostd, golang.org/x/text, muster/domain/dice, muster/domain/entity, muster/domain/explain, muster/domain/roster, muster/domain/rules]
        resources:
          files: ["**/resources/**"]
          allow: [embed]
        headless:
          files: ["**/cmd/musterctl/**", "**/persistence/**"]
          deny:
            - { pkg: fyne.io, desc: musterctl builds without cgo }
            - { pkg: muster/gui, desc: musterctl builds without cgo }
  exclusions:
    rules:
      - linters: [forbidigo]
        path-except: ^domain/
      - linters: [forbidigo]
        path: _test\.go$

formatters:
  enable: [gofmt]
