package desk

import (
	"cmp"
	"sync"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/odds"
	"muster/domain/roster"
	"muster/domain/rules"
)

// HeroRisks gives the exact risks of the stances open to a battle's character, with the encounter that they may bring.
func (d *Desk) HeroRisks(b *battle.Battle, h battle.Hero) odds.HeroRisks {
	meeting := battle.Fight{Hero: h.ID}
	return odds.HeroRisks{Hero: h, Risks: odds.StanceRisks(b, h), Encounter: d.ImagineEncounter(b, meeting, d.ProposeEncounterGame(meeting))}
}

// BattleRisks gives the HeroRisks of everyone who will roll in the coming turn.
func (d *Desk) BattleRisks(b *battle.Battle) (heroes []odds.HeroRisks) {
	for _, h := range b.State.Heroes {
		if risks := d.HeroRisks(b, h); len(risks.Risks) > 0 {
			heroes = append(heroes, risks)
		}
	}
	return heroes
}

// ImagineEncounter is a battle's fight as PlayEncounter would play it, to be played many times on any goroutine.
// For a fight with neither a foe nor a level, each playing rolls the level.
func (d *Desk) ImagineEncounter(b *battle.Battle, f battle.Fight, game combat.Game) odds.Encounter {
	e := &imaginedEncounter{
		fight: f, game: game, rules: d.Rules(), mass: b.Rules, hero: *b.Hero(f.Hero),
		candidate: d.Candidate(f.Hero), begun: map[meeting]begunBout{},
	}
	if f.FoeID != 0 || d.current().Characters.Get(f.MadeUp) != nil {
		e.foe = new(d.Candidate(cmp.Or(f.FoeID, f.MadeUp)))
	}
	return e.play
}

type imaginedEncounter struct {
	fight     battle.Fight
	game      combat.Game
	rules     *rules.Set
	mass      *rules.MassBattle
	hero      battle.Hero
	candidate d20.Candidate
	// foe is nil for one who is to be made up.
	foe   *d20.Candidate
	mutex sync.Mutex
	begun map[meeting]begunBout
}

// meeting is what differs between two playings of an encounter before a blow is struck.
type meeting struct{ wounds, level int }

func (e *imaginedEncounter) play(wounds int, g *dice.Generator) (battle.FightResult, error) {
	level := e.fight.Level
	if level == 0 && e.foe == nil {
		level = e.mass.FoeLevel(e.hero.Level, g.Roll(rules.FoeDie))
	}
	begun, err := e.begin(meeting{wounds, level})
	if err != nil {
		return battle.Unfought, err
	}
	return begun.play(e.hero.Side, g)
}

func (e *imaginedEncounter) begin(m meeting) (begunBout, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if begun, known := e.begun[m]; known {
		return begun, nil
	}
	foe, err := e.foeOf(m.level)
	if err != nil {
		return begunBout{}, err
	}
	if e.candidate.Sheet == nil || foe.Sheet == nil {
		return begunBout{}, roster.ErrNotOnRoster
	}
	wounded := e.hero.Wounded(m.wounds)
	hero := e.candidate
	hero.Sheet = hero.Sheet.Clone()
	hero.Sheet.HP -= e.hero.HP - wounded.HP
	hero.Sheet.DP -= e.hero.DP - wounded.DP
	b := bout{game: e.game, inPress: !e.fight.Challenge, mounted: true}
	b.pair[e.hero.Side] = hero
	b.pair[e.hero.Side.Enemy()] = foe
	begun, err := b.begin(e.rules)
	if err == nil {
		e.begun[m] = begun
	}
	return begun, err
}

func (e *imaginedEncounter) foeOf(level int) (d20.Candidate, error) {
	if e.foe != nil {
		return *e.foe, nil
	}
	return imaginedChampion(e.rules, "Champion", level)
}
