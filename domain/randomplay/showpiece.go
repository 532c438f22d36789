package randomplay

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

// A showpiece is a fight between hardy champions, who can do what plain fighters cannot and last long enough to try it.

// champion is a kind of fighter for a showpiece.
type champion struct {
	class  string
	shield bool
	arms   roster.Arms
	knows  []string
}

var (
	cloakedFencer = champion{
		class: "fighter", arms: roster.Arms{Weapon: "rapier", Skills: []string{"cloak"}}, knows: []string{"Ineredar's Rebuke"},
	}
	shieldBearer = champion{class: "fighter", shield: true, arms: roster.Arms{Weapon: "long sword"}}
	monk         = champion{
		class: "kung-fu-monk", arms: roster.Arms{Skills: []string{"martial punches", "martial blocks"}},
		knows: []string{"The Hundred Fist Strike"},
	}
	cleric = champion{class: "cleric", arms: roster.Arms{Weapon: "footman's mace", Spells: []string{"Sanctuary", "Bless"}}}

	champions = []champion{cloakedFencer, shieldBearer, monk, cleric}
)

// addChampion is the move that puts a champion on the roster, and notes their id.
func (g gm) addChampion(id *entity.ID, kind champion) move {
	return func() (err error) {
		c := roster.New(g.Campaign().CharacterNames().Unique(g.randomName()), pick(g, []roster.Kind{roster.PC, roster.NPC}))
		c.Class = kind.class
		c.Level = 7
		c.HP = 90
		c.MaxHP = 90
		c.TypedTHAC0 = new(4)
		c.Shield = kind.shield
		c.Gear = []string{"Cloak"}
		c.Arms = kind.arms
		if c.Arms.Weapon != "" {
			c.Arms.Proficient = []string{c.Arms.Weapon}
		}
		*id, err = g.AddCharacter(c)
		for _, subject := range kind.knows {
			if err == nil {
				err = g.Learn(school.Request{Act: school.RecordKnown, Character: *id, Subject: subject, Overrule: new("as agreed")})
			}
		}
		return err
	}
}

func (g gm) arrangeShowpiece() error {
	var id, first, second entity.ID
	moves := []move{g.addChampion(&first, pick(g, champions)), g.addChampion(&second, pick(g, champions))}
	game := pick(g, []combat.Game{combat.SouthSeas, combat.SouthSeasMelee, combat.SouthSeasMelee, combat.OSRIC})
	moves = append(moves, g.addFight(&id, game, "The tourney of "))
	if game == combat.SouthSeas {
		return g.inOneStep(append(moves,
			func() error { return g.ChooseDuelist(id, 0, first) },
			func() error { return g.ChooseDuelist(id, 1, second) })...)
	}
	return g.inOneStep(append(moves,
		func() error { return g.EnterMelee(id, 0, first) },
		func() error { return g.EnterMelee(id, 1, second) },
		func() error { return g.EditMeleeSetup(id, leaveOrdersToTheGM) },
		func() error { return g.EnterTypedFoes(id, 1, "a skeleton") })...)
}

// leaveOrdersToTheGM also gives everyone in a South Seas melee a cloak to fight with.
func leaveOrdersToTheGM(s *melee.Setup) {
	for i := range s.Entrants {
		s.Entrants[i].Auto = false
		s.Entrants[i].Cloak = s.SouthSeas
	}
}

// advanceShowpiece gets on with the newest duel or melee, giving every order by hand.
func (g gm) advanceShowpiece() error {
	d, m := g.openDuel(), g.openMelee()
	switch {
	case d == nil && m == nil || g.oneIn(30):
		return g.arrangeShowpiece()
	case m == nil || d != nil && d.ID > m.ID:
		if d.Stage == duel.Plotting && d.Pending == nil && g.oneIn(2) && g.declare(d) == nil {
			return nil
		}
		return g.advanceDuel()
	case m.Pending != nil || m.Stage == melee.Ready || !m.Running() || m.Stage == melee.Over:
		return g.advanceMelee()
	case g.oneIn(4):
		return g.attack(m)
	}
	return g.giveAnyOrder(m)
}

func (g gm) showpieceMoves() []move {
	return slices.Concat(g.duelMoves(), g.meleeMoves())
}
