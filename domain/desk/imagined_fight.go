package desk

import (
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/odds"
	"muster/domain/rules"
)

// firstImaginedID is where the ids of fighters who are only imagined begin, far past any that a campaign gives.
const firstImaginedID entity.ID = 1 << 30

// imaginedChampion is the foe that a battle would make up for a level.
func imaginedChampion(r *rules.Set, name string, level int) (d20.Candidate, error) {
	c := championOf(r, name, level)
	c.ID = firstImaginedID
	c.FillBlanks(r.Characters)
	return d20.Candidate{Sheet: c}, c.Normalise(r)
}

// bout is a fight of one against one that is only imagined, with each entered as Muster would propose.
type bout struct {
	game combat.Game
	pair [2]d20.Candidate
	// inPress lets them break it off, and mounted puts each on their own horse in a melee.
	inPress, mounted bool
	// toTheDeath replaces a duel's usual terms, under which Muster holds back whatever maims or kills.
	toTheDeath bool
}

// begunBout is a bout that any goroutine can play over and over. It has either a duel or a melee.
type begunBout struct {
	duel  *duel.Duel
	melee *melee.Melee
}

func (b bout) begin(r *rules.Set) (begunBout, error) {
	if !b.game.IsMelee() {
		d := duel.New(0, "The duel")
		d.Setup.InPress = b.inPress
		if b.toTheDeath {
			d.Setup.Terms = d20.ToDeath
		}
		for side, c := range b.pair {
			d.Setup.Sides[side] = duel.ProposeEntrant(c, r)
		}
		if err := d.Begin(b.pair, r, ""); err != nil {
			return begunBout{}, err
		}
		return begunBout{duel: d.WithoutSecretPlots()}, nil
	}
	m := melee.New(0, "The melee")
	entered := map[entity.ID]d20.Candidate{}
	// Editing the set-up gives a horse its proper name.
	err := m.EditSetup(r, func(s *melee.Setup) {
		s.SetGame(b.game)
		s.InPress = b.inPress
		for side, c := range b.pair {
			e := melee.ProposeEntrant(c, melee.Side(side), r)
			if b.mounted {
				e.Mount = c.Sheet.Arms.Mount
			}
			s.Entrants = append(s.Entrants, e)
			entered[e.Character] = c
		}
	})
	if err != nil {
		return begunBout{}, err
	}
	return begunBout{melee: m}, m.Begin(func(id entity.ID) d20.Candidate { return entered[id] }, r, "")
}

func (b begunBout) trial() odds.Trial {
	if b.duel != nil {
		return odds.DuelTrial(b.duel)
	}
	return odds.MeleeTrial(b.melee)
}

// play fights a copy to its end, and gives what that would mean for a battle's character on one side.
func (b begunBout) play(hero battle.Side, g *dice.Generator) (battle.FightResult, error) {
	var played interface {
		Close() error
		Results() d20.Results
		Recycle()
	}
	var err error
	if b.duel != nil {
		played, err = b.duel.Simulate(g)
	} else {
		played, err = b.melee.Simulate(g)
	}
	if err != nil {
		return battle.Unfought, err
	}
	defer played.Recycle()
	err = played.Close()
	results := played.Results()
	return encounterResult(&results.Fighters[hero], &results.Fighters[hero.Enemy()], results.Drawn), err
}
